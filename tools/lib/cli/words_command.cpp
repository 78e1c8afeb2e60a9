#include "cli/words_command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "bank/learner_words.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "support/edit.h"
#include "support/json.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// What follows the colon. JSON's strings are YAML's too.
std::string forms_yaml(const bank::WordForms& forms) {
  if (forms.size() == 1) return ' ' + dump_json(forms.begin()->second);
  std::vector<std::pair<std::string, std::string>> sorted(forms.begin(), forms.end());
  std::ranges::stable_sort(sorted, {}, [](const auto& form) {
    return std::pair(form.first == "other", form.first.size());
  });
  std::string yaml;
  for (const auto& [form, text] : sorted) yaml += fmt::format("\n  {}: {}", form, dump_json(text));
  return yaml;
}

// They put the language's own words into the English file.
std::vector<Edit> translated_entries(const bank::Words& words) {
  std::vector<Edit> edits;
  for (const auto& [name, value] : bank::english_words_file().root().fields()) {
    const bank::WordForms& forms = words.forms(name.text);
    if (forms == bank::Words().forms(name.text)) continue;
    const Span last = value.is_map() ? value.fields().back().value.span : value.span;
    edits.push_back({{name.span.end + 1, last.end}, forms_yaml(forms)});
  }
  return edits;
}

}  // namespace

int run_words(const WordsCommand& command) {
  require_replaceable({command.output});
  std::vector<Edit> edits;
  if (!command.language.empty()) {
    const bank::Settings settings = bank::settings_for(command.request);
    edits = translated_entries(bank::Words(settings.words.get(), command.language));
    tell(printable(fmt::format("qbank: in {}, the settings change {} of {} words", command.language,
                               edits.size(), bank::english_words().size())));
  }
  deliver_report(command.output, apply_edits(bank::english_words_file().text(), std::move(edits)));
  return kExitSuccess;
}

}  // namespace qbank::cli
