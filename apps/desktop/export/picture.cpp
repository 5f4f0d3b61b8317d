#include <QBuffer>
#include <QFileInfo>
#include <QFontInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSvgGenerator>

#include "desktop/export/export.hpp"

namespace queens::desktop {

namespace {

/// Qt names fonts as only this machine knows them, and writes a group for every change of pen, used or not.
QByteArray tidy_svg(const QByteArray& bytes) {
  QString svg = QString::fromUtf8(bytes);
  const auto name_font = [&svg](const QFont& font, const QString& names) {
    svg.replace("font-family=\"" + font.family() + "\"", "font-family=\"" + names + "\"");
  };
  name_font(mono(1), mono(1).family() + ", monospace");
  name_font(sans(1), QFontInfo(sans(1)).family() + ", sans-serif");
  return svg.remove(QRegularExpression(R"(<g [^>]*>\s*</g>\s*)")).toUtf8();
}

}  // namespace

FileKind kind_of(const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "svg") return FileKind::svg;
  if (suffix == "png") return FileKind::png;
  if (suffix == "pdf") return FileKind::pdf;
  if (suffix == "gif") return FileKind::gif;
  throw InputError("cannot tell what to write to '" + path.toStdString() +
                   "'; end its name in .svg, .png, .pdf or .gif");
}

QByteArray encode_picture(const Sheet& sheet, const lesson::Scene& scene, FileKind kind, int width) {
  const QSize natural = sheet.size(scene);
  const double scale = width > 0               ? static_cast<double>(width) / natural.width()
                       : kind == FileKind::png ? 2
                                               : 1;
  const QSize size = (natural * scale).expandedTo({1, 1});
  const auto paint_on = [&](QPaintDevice& device) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    sheet.paint(painter, QRect({}, natural), scene);
  };

  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (kind == FileKind::svg) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QString("%1 queens, step %2").arg(scene.lesson.board.size).arg(scene.step()));
    svg.setDescription(qt(scene.lanes.front().sentence));
    paint_on(svg);
  } else if (kind == FileKind::pdf) {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(size, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    paint_on(pdf);
  } else {
    if (qint64{size.width()} * size.height() > 100'000'000) {
      throw InputError(
          "the picture would have over 100 million pixels; ask for a smaller width, or for SVG or PDF");
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(sheet.theme.card);
    paint_on(image);
    image.convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG");
  }
  return kind == FileKind::svg ? tidy_svg(buffer.data()) : buffer.data();
}

void write_file(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) return;
  throw std::runtime_error(("cannot write '" + path + "': " + file.errorString()).toStdString());
}

}  // namespace queens::desktop
