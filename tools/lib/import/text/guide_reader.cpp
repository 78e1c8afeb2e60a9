#include "import/text/dialects.h"

#include <nlohmann/json.hpp>

#include "formats/guide_layout.h"
#include "import/table/item_fields.h"
#include "import/text/guide_entries.h"
#include "markdown/chars.h"
#include "markdown/portable_markdown.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/json.h"
#include "support/regex.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::importing {
namespace {

class GuideItemReader {
 public:
  GuideItemReader(const GuideEntry& entry, const GuideTargets& targets, Item& item)
      : entry_(entry), targets_(targets), item_(item) {}

  void read() {
    const Json details = Json::parse(
        entry_.details, [](int depth, auto, const Json&) { return depth < 4; }, false);
    if (!details.is_object() && !entry_.details.empty()) {
      item_.doubts.add(Doubt::kContent, "its '<!-- qbank' line is damaged");
      add_extra(item_, "damaged details", entry_.details);
    }
    if (entry_.unclosed) item_.doubts.add(Doubt::kContent, "a code block in it is never closed");
    item_.exported = true;
    plain_ = details.contains("markup") && details["markup"] == "plain";
    item_.title.value = markdown::plain_of_portable(entry_.title);
    for (const std::string& exhibit : entry_.exhibits) add_exhibit(trim(exhibit));
    item_.stem = prose(entry_.stem, false);
    add_options();
    item_.explanation = prose(entry_.explanation, false);
    item_.trap = prose(entry_.trap, false);
    for (const std::string_view line : split(entry_.references, '\n')) add_reference(line);
    if (!details.is_object()) return;
    for (const auto& field : details.items()) {
      add_detail(field.key(), field.value().is_string() ? field.value().get<std::string>()
                                                        : dump_json(field.value()));
    }
  }

 private:
  // The attached name, and any title; empty for a label that is not defined.
  std::string target_of(std::string_view label) {
    const auto found = targets_.find(label);
    if (found == targets_.end()) {
      item_.doubts.add(Doubt::kImage, "the image " + quote(label) + " is missing");
      return {};
    }
    const std::string_view url = found->second.substr(0, found->second.find(' '));
    const std::size_t kind = url.find('/') + 1;
    const std::string_view extension = url.substr(kind, url.find_first_of("+;") - kind);
    return attach(item_, "image." + std::string(extension),
                  from_base64(url.substr(url.find(',') + 1)).value_or("")) +
           std::string(found->second.substr(url.size()));
  }

  Text prose(std::string_view text, bool may_be_inline) {
    text = trim(text);
    if (plain_) return {markdown::plain_of_portable(text)};
    return markdown_text(
        markdown::markdown_of_portable(text, layout_of(text, may_be_inline),
                                       [&](std::string_view label) { return target_of(label); }));
  }

  void add_exhibit(std::string_view text) {
    static const RE2 kImage(R"(!\[((?:\\.|[^\]])*)\](?:\[(.*)\]|\(<?(.*?)>?\))\s*)");
    const std::vector<std::string_view> lines = split(text, '\n');
    Exhibit& exhibit = item_.exhibits.emplace_back();
    std::size_t at = 0;
    std::string label;
    if (markdown::PortableFence fence; !lines.empty() && fence.takes(lines[0])) {
      exhibit.syntax.value = markdown::syntax_of_portable(lines[0]);
      while (++at < lines.size() && fence.takes(lines[at]) && !fence.run.empty()) {
        exhibit.text.value.append(lines[at]) += '\n';
      }
    } else if (!lines.empty() &&
               full_match(lines[0], kImage, &exhibit.alt.value, &label, &exhibit.image.value)) {
      exhibit.alt.value = markdown::plain_of_portable(exhibit.alt.value);
      exhibit.image.value =
          label.empty() ? markdown::unescape(exhibit.image.value) : target_of(label);
    } else {
      exhibit.text.value = text;
      return;
    }
    if (++at < lines.size())
      exhibit.caption = prose(text.substr(span_of(lines[at], text).begin), true);
  }

  Option* option_lettered(char letter) {
    const auto found = std::ranges::find(entry_.options, letter, &LetteredText::letter);
    if (found == entry_.options.end()) return nullptr;
    return &item_.options[static_cast<std::size_t>(found - entry_.options.begin())];
  }

  // Sets no flag unless each letter names an option.
  bool flag_options(std::string_view letters, bool Option::*flag) {
    std::vector<Option*> named;
    for (const std::string_view part : split(letters, ',')) {
      named.push_back(trim(part).size() == 1 ? option_lettered(trim(part)[0]) : nullptr);
      if (named.back() == nullptr) return false;
    }
    for (Option* option : named) option->*flag = true;
    return true;
  }

  void add_options() {
    bool in_order = true;
    for (const auto& [letter, text] : entry_.options) {
      in_order = in_order && static_cast<std::size_t>(letter - 'A') == item_.options.size();
      item_.options.push_back(option_of(prose(text, true)));
    }
    if (!in_order) item_.doubts.add(Doubt::kContent, "its options are not lettered in order");
    if (!entry_.key.empty() && !(in_order && flag_options(entry_.key, &Option::correct))) {
      item_.doubts.add(Doubt::kKey, "the answer " + quote(trim(entry_.key)) +
                                        " does not name one of its options");
      add_extra(item_, "stated_answer", entry_.key);
    }
    for (const auto& [letter, text] : entry_.rationales) {
      Option* option = option_lettered(letter);
      if (option != nullptr && option->rationale.value.empty()) {
        option->rationale = prose(text, false);
      } else {
        add_extra(item_, std::string("rationale ") + letter, text);
      }
    }
  }

  void add_reference(std::string_view line) {
    static const RE2 kLink(R"(\[((?:\\.|[^\]])*)\]\(<?(.*?)>?\))");
    static const RE2 kOther(R"((?:((?:\\.|[^`\\])*): )?`+ ?(.*?) ?`+)");
    if (line.starts_with("- ")) line.remove_prefix(2);
    Reference reference;
    if (full_match(line, kLink, &reference.title, &reference.url)) {
      reference.url = markdown::unescape(reference.url);
    } else if (!full_match(line, kOther, &reference.title, &reference.url)) {
      reference.title = line;
    }
    reference.title = markdown::plain_of_portable(reference.title);
    if (reference.title == reference.url) reference.title.clear();
    item_.references.push_back(std::move(reference));
  }

  void add_detail(const std::string& name, const std::string& value) {
    if (name == "type") {
      item_.multiple = value == "multiple";
    } else if (name != "pins" || !flag_options(value, &Option::pin)) {
      set_item_field(item_, field_named(name).field, name, value);
    }
  }

  const GuideEntry& entry_;
  const GuideTargets& targets_;
  Item& item_;
  bool plain_ = false;
};

}  // namespace

bool is_own_guide(const Input& input) {
  constexpr std::size_t kOpeningBytes = 65536;
  const std::string_view opening = std::string_view(input.text).substr(0, kOpeningBytes);
  return contains(opening, "\n\n" + std::string(formats::guide::kDetails) + "{\"id\":") &&
         contains(opening, formats::guide::kQuestion);
}

Reading read_own_guide(const Input& input) {
  GuideParts cut = cut_guide(input);
  Reading reading;
  reading.ledger = std::move(cut.ledger);
  std::vector<std::string_view> lines;
  for (const GuideEntry& entry : cut.entries) {
    Item& item = reading.items.emplace_back();
    item.origin = {input.path, entry.line};
    GuideItemReader(entry, cut.targets, item).read();
    if (item.options.size() > 1 && !item.stem.empty()) continue;
    // It will be skipped, and the report takes its text from the ledger.
    const std::size_t end = entry.line + entry.lines;
    if (lines.empty()) lines = split(input.text, '\n');
    for (std::size_t line = entry.line; line < end; ++line)
      reading.ledger.add({input.path, line}, lines[line - 1]);
  }
  return reading;
}

}  // namespace qbank::importing
