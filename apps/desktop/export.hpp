// Documents as files. Nothing here needs a display.
#pragma once

#include <QImage>
#include <stop_token>

#include "pages/document.hpp"

namespace queens::desktop {

/// "svg", "png", "pdf" or "gif", by the extension. Throws InputError for any other.
std::string format_of(const QString& path);

/// A width of 0 is the natural one, doubled for PNG. Only a GIF can be stopped, and is then empty.
/// Throws InputError if the format cannot hold the document.
std::string encode(const std::string& format, const pages::Document& document, int width = 0,
                   const std::stop_token& stop = {});

QSize pixel_size(const pages::Document& document, double scale);
QImage render(const pages::Document& document, int page, double scale);
QByteArray encode_gif(const pages::Document& document, double scale, const std::stop_token& stop);

}  // namespace queens::desktop
