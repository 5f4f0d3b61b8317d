#include "desktop/export.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>

#include "desktop/canvas.hpp"

namespace queens::desktop {
namespace {

void write_pdf(QIODevice& file, const pages::Document& document, double scale) {
  QPdfWriter pdf(&file);
  pdf.setTitle(qt(document.title));
  pdf.setResolution(72);
  pdf.setPageSize(QPageSize(pixel_size(document, scale), {}, QPageSize::ExactMatch));
  pdf.setPageMargins({0, 0, 0, 0});
  PainterCanvas canvas(pdf, scale);
  for (int page = 0; page < document.pages; ++page) {
    if (page > 0) pdf.newPage();
    document.paint(canvas, page);
  }
}

}  // namespace

std::string format_of(const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (QStringList{"svg", "png", "pdf", "gif"}.contains(suffix)) return suffix.toStdString();
  throw InputError("cannot tell what to write to '" + path.toStdString() +
                   "'; end its name in .svg, .png, .pdf or .gif");
}

QSize pixel_size(const pages::Document& document, double scale) {
  return QSizeF(document.size.width * scale, document.size.height * scale).toSize().expandedTo({1, 1});
}

QImage render(const pages::Document& document, int page, double scale) {
  const QSize size = pixel_size(document, scale);
  if (qint64{size.width()} * size.height() > 100'000'000) {
    throw InputError(
        "the picture would have over 100 million pixels; ask for a smaller width, or for SVG or PDF");
  }
  QImage image(size, QImage::Format_RGB32);
  image.fill(Qt::gray);  // For the sliver that rounding may leave.
  PainterCanvas canvas(image, scale);
  document.paint(canvas, page);
  return image;
}

std::string encode(const std::string& format, const pages::Document& document, int width,
                   const std::stop_token& stop) {
  if (std::ranges::find(document.formats, format) == document.formats.end()) {
    throw InputError("a ." + format + " file cannot hold this; end its name in ." + document.formats.front());
  }
  const double scale = width > 0 ? width / document.size.width : format == "png" ? 2 : 1;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == "svg") buffer.write(QByteArray::fromStdString(document.svg(0, scale)));
  if (format == "gif") buffer.write(encode_gif(document, scale, stop));
  if (format == "png") render(document, 0, scale).save(&buffer, "PNG");
  if (format == "pdf") write_pdf(buffer, document, scale);
  return buffer.data().toStdString();
}

}  // namespace queens::desktop
