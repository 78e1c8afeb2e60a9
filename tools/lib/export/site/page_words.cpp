#include "export/site/page_words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/digest.h"
#include "support/json.h"

namespace qbank::exporting::site {
namespace {

Json table_json(const bank::WordTable& table) {
  Json json = Json::object();
  for (const auto& [name, forms] : table) {
    if (name.starts_with("paper-")) continue;
    json[name] = forms.size() == 1 ? Json(forms.begin()->second) : Json(forms);
  }
  return json;
}

}  // namespace

PageWords::PageWords(bank::Words words, bool can_switch)
    : words_(std::move(words)), can_switch_(can_switch) {
  if (words_.layers().empty()) return;
  Json layers = Json::array();
  for (const bank::Words::Layer& layer : words_.layers()) {
    layers.push_back({{"language", layer.language}, {"words", table_json(*layer.table)}});
  }
  script_ = fmt::format("document.currentScript.qbankData = {};\n",
                        dump_json({{"direction", words_.is_right_to_left() ? "rtl" : "ltr"},
                                   {"layers", std::move(layers)}}));
  file_ = fmt::format("data/words-{}.js", short_digest(script_));
}

std::string PageWords::html(std::string_view name, const bank::WordValues& values,
                            std::string_view link) const {
  if (!can_switch_) return words_.html(name, values, link);
  Json plain = Json::object();
  for (const bank::WordValue& value : values) {
    plain[std::string(value.name)] = value.number ? Json(*value.number) : Json(value.text);
  }
  return fmt::format(
      R"(<span data-word="{}"{}>{}</span>)", name,
      plain.empty() ? "" : fmt::format(R"( data-values="{}")", escaped(dump_json(plain))),
      words_.html(name, values, link));
}

std::string PageWords::label(std::string_view name) const {
  return fmt::format(R"( aria-label="{}"{})", words_.html(name),
                     can_switch_ ? fmt::format(R"( data-label="{}")", name) : "");
}

std::string english_words_script() {
  return fmt::format("document.currentScript.qbankWords = {};\n",
                     dump_json(table_json(bank::english_words())));
}

}  // namespace qbank::exporting::site
