// GIF frames share one palette, so that cgif can store only the pixels that change.
#include <cgif.h>

#include <QImage>
#include <QPainter>
#include <memory>
#include <unordered_map>

#include "desktop/export/export.hpp"

namespace queens::desktop {
namespace {

/// One entry short of 256, because cgif needs one for "unchanged".
constexpr std::size_t palette_size = 255;
constexpr int last_frame_centiseconds = 300;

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

/// Empty if stopped.
std::vector<lesson::Scene> record(const lesson::Lesson& lesson, Labels labels, const Animation& animation,
                                  const std::stop_token& stop) {
  lesson::Session session(lesson);
  session.set_labels(labels);
  session.set_moves_only(animation.moves_only);
  std::vector<lesson::Scene> scenes;
  for (; std::ssize(scenes) < animation.frames && (scenes.empty() || !scenes.back().at_end());
       session.jump(lesson::Jump::forward)) {
    while (session.jumping() && !stop.stop_requested()) session.work();
    if (stop.stop_requested()) return {};
    scenes.push_back(session.scene());
  }
  return scenes;
}

int append_to(void* bytes, const std::uint8_t* data, std::size_t size) {
  static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
  return 0;
}

}  // namespace

std::optional<EncodedAnimation> encode_animation(const Sheet& sheet, const lesson::Lesson& lesson,
                                                 Labels labels, const Animation& animation, int width,
                                                 const std::stop_token& stop) {
  const auto scenes = record(lesson, labels, animation, stop);
  if (scenes.empty()) return std::nullopt;
  QSize natural;
  for (const lesson::Scene& scene : scenes) natural = natural.expandedTo(sheet.size(scene));
  const double scale = width > 0 ? static_cast<double>(width) / natural.width() : 1;
  const QSize size = (natural * scale).expandedTo({1, 1});
  if (qint64{size.width()} * size.height() > 20'000'000) {
    throw InputError("a frame would have over 20 million pixels; ask for a smaller width");
  }
  const auto render = [&](const lesson::Scene& scene) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(sheet.theme.card);
    QPainter painter(&image);
    painter.scale(scale, scale);
    sheet.paint(painter, QRect({}, natural), scene);
    return image;
  };

  Palette palette;
  for (std::size_t sample = 0; sample <= 12; ++sample)
    palette.sample(render(scenes[sample * (scenes.size() - 1) / 12]));
  std::vector<std::uint8_t> table = palette.choose();

  EncodedAnimation result{{}, scenes.back().at_end()};
  CGIF_Config config{};
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(size.width());
  config.height = static_cast<std::uint16_t>(size.height());
  config.pWriteFn = append_to;
  config.pContext = &result.bytes;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
  const auto require = [](bool done) {
    if (!done) throw std::runtime_error("the GIF could not be encoded");
  };
  require(gif != nullptr);

  // Browsers show a frame for a tenth of a second if it asks for less than a fiftieth.
  const auto centiseconds = std::max<std::int64_t>(2, animation.pace.count() / 10'000);
  for (const lesson::Scene& scene : scenes) {
    if (stop.stop_requested()) return std::nullopt;
    std::vector<std::uint8_t> pixels = palette.indices(render(scene));
    CGIF_FrameConfig frame{};
    frame.pImageData = pixels.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay =
        static_cast<std::uint16_t>(&scene == &scenes.back() ? last_frame_centiseconds : centiseconds);
    require(cgif_addframe(gif.get(), &frame) == CGIF_OK);
  }
  require(cgif_close(gif.release()) == CGIF_OK);
  return result;
}

}  // namespace queens::desktop
