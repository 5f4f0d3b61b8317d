#include "web/bridge/bridge.hpp"

#include "web/bridge/json.hpp"

namespace queens::web {
namespace {

using pages::Effect;

// In the order of their enumerations.
constexpr std::array<std::string_view, 9> input_kinds = {"press", "move",   "release", "leave", "secondary",
                                                         "zoom",  "scroll", "focus",   "key"};
constexpr std::array<std::string_view, 17> effect_kinds = {
    "copy",       "copyLink",    "paste",    "open",     "save",     "saveApp",          "saveDocument",
    "runProgram", "stopProgram", "askInput", "nameFile", "download", "toggleFullScreen", "leaveFullScreen",
    "quit",       "startJob",    "cancelJob"};

draw::Size size_in(const Json& message) { return {message.at("width"), message.at("height")}; }

pages::Host host_in(const Json& host) {
  return {true,
          host.at("embedded"),
          host.at("touch"),
          host.at("dark"),
          host.at("still"),
          host.at("cores"),
          size_in(host),
          host.value("oneFile", false),
          host.value("seed", 0U)};
}

pages::Input input_in(const Json& message) {
  const auto kind =
      std::ranges::find(input_kinds, message.at("kind").get<std::string>()) - input_kinds.begin();
  return {static_cast<pages::Input::Kind>(kind),
          {message.value("x", 0.0), message.value("y", 0.0)},
          message.value("amount", 0.0),
          message.value("key", "")};
}

/// The files lie one after another in `bytes`.
std::vector<homework::File> files_in(const Json& message, std::string_view bytes) {
  std::vector<homework::File> files;
  for (const Json& file : message.at("files")) {
    files.push_back({file.at("name"), std::string(bytes.substr(0, file.at("size")))});
    bytes.remove_prefix(files.back().text.size());
  }
  return files;
}

Json json_of(const Effect& effect) {
  Json json;
  json["kind"] = effect_kinds.at(static_cast<std::size_t>(effect.kind));
  json["text"] = effect.kind == Effect::Kind::start_job ? pack(effect.request) : effect.text;
  json["name"] = effect.document ? effect.document->stem : effect.name;
  json["job"] = effect.job;
  if (const auto& document = effect.document) {
    Json& about = json["document"];
    about["title"] = document->title;
    about["width"] = document->size.width;
    about["height"] = document->size.height;
    about["formats"] = document->formats;
    for (int page = 0; page < document->pages; ++page)
      about["centiseconds"].push_back(document->centiseconds(page));
  }
  return json;
}

}  // namespace

std::string Bridge::outcome() {
  Json result;
  const std::optional<lesson::Time> wake = app_->tick();
  result["wake"] = wake ? Json(static_cast<double>(wake->count()) / 1000) : Json();
  result["busy"] = app_->is_busy();
  if (std::exchange(shown_, app_->revision()) != app_->revision())
    result["view"] = web::json_of(app_->view());
  for (const auto& [name, value] : app_->take_changes())
    result["changes"][name] = value ? Json(*value) : Json();
  result["effects"] = Json::array();
  for (const Effect& effect : app_->take_effects()) {
    if (effect.document) document_ = effect.document;
    result["effects"].push_back(json_of(effect));
  }
  return text_of(result);
}

std::string Bridge::dispatch(std::string_view text, std::string_view bytes) {
  const Json message = Json::parse(text);
  const auto field = [&](const char* name) { return message.at(name).get<std::string>(); };
  const std::string call = field("call");
  if (call == "perform") {
    const auto report = [this](const pages::Reply& reply) { on_progress_(pack(reply)); };
    return text_of(Json(pack(performer_.perform(unpack_request(field("request")), report))));
  }
  if (call == "svg" && document_) return text_of(Json(document_->svg(message.at("page"))));
  if (call == "paint" || (call == "page" && document_)) {
    draw::Recorder recorder;
    call == "paint" ? app_->paint(field("panel"), recorder) : document_->paint(recorder, message.at("page"));
    return text_of(recorder.marks);
  }

  if (call == "start") {
    app_ = std::make_unique<pages::App>(host_in(message.at("host")),
                                        message.at("settings").get<pages::Settings>());
    shown_ = 0;
  }
  app_->set_time(lesson::Time(std::llround(1000 * message.value("now", 0.0))));
  if (call == "host") app_->set_host(host_in(message.at("host")));
  if (call == "resize") app_->resize(field("panel"), size_in(message));
  if (call == "run") app_->run(field("id"), message.value("value", ""));
  if (call == "input") app_->input(field("panel"), input_in(message));
  if (call == "deliver") app_->deliver(message.at("job"), unpack_reply(field("reply")), message.at("last"));
  if (call == "fail") app_->deliver(message.at("job"), pages::Failed{field("cause")}, true);
  if (call == "link") app_->open_link(field("link"), message.value("isReturn", false));
  if (call == "stored") app_->set_stored(message.at("settings").get<pages::Settings>());
  if (call == "canSave") app_->set_can_save(message.at("canSave"));
  if (call == "edit") app_->edit_program(field("source"), field("input"), field("arguments"));
  if (call == "addFile") app_->add_file(field("text"));
  if (call == "addInput") app_->add_input(field("text"));
  if (call == "running")
    app_->report_run(field("text"), message.contains("fraction")
                                        ? std::optional<double>(message["fraction"].get<double>())
                                        : std::nullopt);
  if (call == "ran")
    app_->finish_run({std::string(bytes), field("output"), field("messages"), field("trouble")});
  if (call == "openFiles") app_->open_files(files_in(message, bytes));
  if (call == "open") app_->open_text(bytes, field("name"));
  if (call == "welcome") app_->welcome();
  if (call == "notify") app_->notify(field("text"));
  return outcome();
}

std::string Bridge::call(std::string_view message, std::string_view bytes) {
  try {
    return dispatch(message, bytes);
  } catch (const std::exception& error) {
    Json failure;
    failure["error"] = error.what();
    return text_of(failure);
  }
}

}  // namespace queens::web
