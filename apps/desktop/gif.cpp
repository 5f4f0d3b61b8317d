// GIF frames share one palette, so that cgif can store only the pixels that change.
#include <cgif.h>

#include <QImage>
#include <memory>
#include <unordered_map>

#include "desktop/export.hpp"

namespace queens::desktop {
namespace {

/// One entry short of 256, because cgif needs one for "unchanged".
constexpr std::size_t palette_size = 255;

int distance(QRgb a, QRgb b) {
  const auto squared = [](int difference) { return difference * difference; };
  return squared(qRed(a) - qRed(b)) + squared(qGreen(a) - qGreen(b)) + squared(qBlue(a) - qBlue(b));
}

template <class Action>
void for_each_pixel(const QImage& image, Action action) {
  const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
  for (qsizetype index = 0; index < image.sizeInBytes() / 4; ++index) action(pixels[index]);
}

/// The commonest colours, passing over rare ones that are close to a colour already taken.
class Palette {
 public:
  void sample(const QImage& image) {
    for_each_pixel(image, [&](QRgb colour) { ++uses_[colour]; });
  }

  std::vector<std::uint8_t> choose() {
    std::vector<std::pair<std::int64_t, QRgb>> ranked;
    ranked.reserve(uses_.size());
    for (const auto& [colour, uses] : uses_) ranked.emplace_back(uses, colour);
    std::ranges::sort(ranked, std::greater{});
    std::vector<std::uint8_t> bytes;
    for (const auto& [uses, colour] : ranked) {
      if (colours_.size() == palette_size) break;
      if (colours_.size() > 24 && distance(colours_[nearest(colour)], colour) < 250) continue;
      colours_.push_back(colour);
      for (const int part : {qRed(colour), qGreen(colour), qBlue(colour)})
        bytes.push_back(static_cast<std::uint8_t>(part));
    }
    return bytes;
  }

  std::vector<std::uint8_t> indices(const QImage& image) {
    std::vector<std::uint8_t> result;
    result.reserve(image.sizeInBytes() / 4);
    QRgb previous = 0;
    std::uint8_t index = 0;
    for_each_pixel(image, [&](QRgb colour) {
      if (colour != std::exchange(previous, colour)) {
        const auto [entry, fresh] = known_.try_emplace(colour);
        if (fresh) entry->second = nearest(colour);
        index = entry->second;
      }
      result.push_back(index);
    });
    return result;
  }

 private:
  std::uint8_t nearest(QRgb colour) const {
    const auto best =
        std::ranges::min_element(colours_, {}, [&](QRgb entry) { return distance(entry, colour); });
    return static_cast<std::uint8_t>(best - colours_.begin());
  }

  std::unordered_map<QRgb, std::int64_t> uses_;
  std::vector<QRgb> colours_;
  std::unordered_map<QRgb, std::uint8_t> known_;
};

int append_to(void* bytes, const std::uint8_t* data, std::size_t size) {
  static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
  return 0;
}

}  // namespace

QByteArray encode_gif(const pages::Document& document, double scale, const std::stop_token& stop) {
  const QSize size = pixel_size(document, scale);
  if (qint64{size.width()} * size.height() > 20'000'000) {
    throw InputError("a frame would have over 20 million pixels; ask for a smaller width");
  }
  Palette palette;
  for (int sample = 0; sample <= 12; ++sample)
    palette.sample(render(document, sample * (document.pages - 1) / 12, scale));
  std::vector<std::uint8_t> table = palette.choose();

  QByteArray bytes;
  CGIF_Config config{};
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(size.width());
  config.height = static_cast<std::uint16_t>(size.height());
  config.pWriteFn = append_to;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
  const auto require = [](bool done) {
    if (!done) throw std::runtime_error("the GIF could not be encoded");
  };
  require(gif != nullptr);

  for (int page = 0; page < document.pages; ++page) {
    if (stop.stop_requested()) return {};
    std::vector<std::uint8_t> pixels = palette.indices(render(document, page, scale));
    CGIF_FrameConfig frame{};
    frame.pImageData = pixels.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = static_cast<std::uint16_t>(document.centiseconds(page));
    require(cgif_addframe(gif.get(), &frame) == CGIF_OK);
  }
  require(cgif_close(gif.release()) == CGIF_OK);
  return bytes;
}

}  // namespace queens::desktop
