// Pictures and animations of a lesson, drawn by the same code as the window. Nothing here needs a display.
#pragma once

#include <QByteArray>
#include <QSize>
#include <stop_token>

#include "desktop/paint/theme.hpp"
#include "lesson/listing.hpp"
#include "lesson/player.hpp"

class QPainter;

namespace queens::desktop {

enum class View { board, tree, lesson };
enum class FileKind { svg, png, pdf, gif };

inline constexpr int most_frames = 5000;

struct Sheet {
  View view = View::board;
  Theme theme = Theme::light();
  lesson::Language language = lesson::Language::cpp;

  /// In the units that paint() draws in.
  QSize size(const lesson::Scene& scene) const;
  void paint(QPainter& painter, const QRectF& page, const lesson::Scene& scene) const;
};

struct Animation {
  lesson::Pace pace = lesson::default_pace;
  bool moves_only = false;
  int frames = 300;  ///< At most.
};

struct EncodedAnimation {
  QByteArray bytes;
  bool reached_end = false;
};

/// By its extension. Throws InputError for any other.
FileKind kind_of(const QString& path);

/// SVG, PNG or PDF. A width of 0 is the natural one, doubled for PNG.
QByteArray encode_picture(const Sheet& sheet, const lesson::Scene& scene, FileKind kind, int width = 0);

/// A GIF of the run from the lesson's step on. Nothing if stopped.
std::optional<EncodedAnimation> encode_animation(const Sheet& sheet, const lesson::Lesson& lesson,
                                                 Labels labels, const Animation& animation, int width = 0,
                                                 const std::stop_token& stop = {});

/// Replaces the file whole or not at all. Throws std::runtime_error.
void write_file(const QString& path, const QByteArray& bytes);

}  // namespace queens::desktop
