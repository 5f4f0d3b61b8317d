#include "pages/context.hpp"

#include <algorithm>

namespace queens::pages {

draw::Box Context::area(const std::string& panel) const {
  const auto known = sizes.find(panel);
  return draw::Box::of(known == sizes.end() ? draw::Size{480, 480} : known->second);
}

int Context::setting(const std::string& name, int count) const {
  for (int index = 1; index < count; ++index) {
    if (workspace.get(name) == std::to_string(index)) return index;
  }
  return 0;
}

void Context::notify(std::string message) {
  notice = capitalised(std::move(message));
  notice_ends = now + std::chrono::milliseconds(3000 + 50 * notice.size());
}

void Context::copy(std::string text, std::string message) {
  effects.push_back({Effect::Kind::copy, std::move(text)});
  notify(std::move(message));
}

void Context::save(Document document) {
  if (document.cut_short) notify("Only the first " + counted(usual_frames, "step") + " are included.");
  effects.push_back(
      {.kind = Effect::Kind::save_document, .document = std::make_shared<Document>(std::move(document))});
}

void Context::start_job(const std::string& slot, Request request, OnReply on_reply) {
  if (slots_.contains(slot) && slots_[slot].on_reply) cancel_job(slot);
  slots_[slot] = {++jobs_, std::move(on_reply)};
  effects.push_back(
      {.kind = Effect::Kind::start_job, .name = slot, .job = jobs_, .request = std::move(request)});
}

void Context::cancel_job(const std::string& slot) {
  if (slots_.erase(slot) == 0) return;
  std::erase_if(effects, [&](const Effect& effect) {
    return effect.kind == Effect::Kind::start_job && effect.name == slot;
  });
  effects.push_back({.kind = Effect::Kind::cancel_job, .name = slot});
}

void Context::deliver(int job, const Reply& reply, bool last) {
  for (auto& [name, slot] : slots_) {
    if (slot.job != job || !slot.on_reply) continue;
    // A copy, because the reply may start another job in this slot.
    const OnReply on_reply = slot.on_reply;
    if (last) slot.on_reply = nullptr;
    if (const auto* failed = std::get_if<Failed>(&reply)) notify(failed->cause);
    return on_reply(reply, last);
  }
}

bool Context::has_jobs() const {
  return std::ranges::any_of(slots_,
                             [](const auto& slot) { return static_cast<bool>(slot.second.on_reply); });
}

void Motion::start(Context& context, Time length) {
  start_ = context.now;
  length_ = context.host.reduced_motion ? Time::zero() : length;
  context.animations_end = std::max(context.animations_end, start_ + length_);
}

double Motion::progress(const Context& context) const {
  const Time passed = context.now - start_;
  return passed >= length_ ? 1 : static_cast<double>(passed.count()) / static_cast<double>(length_.count());
}

}  // namespace queens::pages
