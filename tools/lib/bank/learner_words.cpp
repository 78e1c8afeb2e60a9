#include "bank/learner_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "support/ascii.h"
#include "support/direction.h"
#include "support/escaped.h"

namespace qbank::bank {

Words::Words(const ReplacedWords* replaced, std::string_view language) {
  if (replaced == nullptr) return;
  for (std::string tag = ascii_lower(language); !tag.empty();) {
    if (const auto found = replaced->find(tag); found != replaced->end()) {
      layers_.push_back({std::string(language), &found->second});
      language_ = language;
    }
    tag.resize(contains(tag, "-") ? tag.rfind('-') : 0);
  }
  const auto english = replaced->find("en");
  if (english != replaced->end() && (layers_.empty() || layers_.back().table != &english->second)) {
    layers_.push_back({"en", &english->second});
  }
  std::string all;
  for (const auto& entry : english_words()) all += filled(form(entry.first, {}), {}, false) + ' ';
  is_right_to_left_ = direction_of(all) == Direction::kRightToLeft;
}

std::string Words::text(std::string_view name, const WordValues& values) const {
  return filled(form(name, values), values, false);
}

std::string Words::html(std::string_view name, const WordValues& values,
                        std::string_view link) const {
  const std::string_view whole = form(name, values);
  if (link.empty()) return filled(whole, values, true);
  const std::size_t open = whole.find('[');
  const std::size_t close = whole.find(']');
  return fmt::format(R"({}<a href="{}">{}</a>{})", filled(whole.substr(0, open), values, true),
                     escaped(link), filled(whole.substr(open + 1, close - open - 1), values, true),
                     filled(whole.substr(close + 1), values, true));
}

std::string Words::difficulty(std::string_view level) const {
  if (level == "easy") return text("difficulty-easy");
  if (level == "medium") return text("difficulty-medium");
  return level == "hard" ? text("difficulty-hard") : std::string(level);
}

std::string Words::attributes() const {
  return fmt::format(R"( lang="{}"{})", escaped(language_),
                     is_right_to_left_ ? R"( dir="rtl")" : "");
}

const WordForms& Words::forms(std::string_view name) const {
  for (const Layer& layer : layers_) {
    if (const auto own = layer.table->find(name); own != layer.table->end()) return own->second;
  }
  const auto english = english_words().find(name);
  if (english == english_words().end()) throw std::logic_error(fmt::format("no word {}", name));
  return english->second;
}

const std::string& Words::form(std::string_view name, const WordValues& values) const {
  const WordForms& all = forms(name);
  for (const WordValue& value : values) {
    if (!value.number || (value.name != "count" && value.name != "month")) continue;
    const auto exact = all.find(fmt::format("{}", *value.number));
    if (exact != all.end()) return exact->second;
  }
  return all.at("other");
}

std::string Words::filled(std::string_view text, const WordValues& values, bool as_html) const {
  std::string result;
  const auto add = [&](std::string_view plain) {
    result += as_html ? escaped(plain) : std::string(plain);
  };
  for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
    const std::size_t close = text.find('}', open);
    add(text.substr(0, open));
    const auto value =
        std::ranges::find(values, text.substr(open + 1, close - open - 1), &WordValue::name);
    text.remove_prefix(close + 1);
    if (value == values.end()) continue;
    if (value->number) {
      add(replace_all(fmt::format("{}", *value->number), ".", forms("decimal-mark").at("other")));
    } else if (value->is_html) {
      result += value->text;
    } else {
      add(value->text);
    }
  }
  add(text);
  return result;
}

}  // namespace qbank::bank
