#include "analysis/translations/language_folders.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/ascii.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/word_list.h"

namespace qbank::analysis {
namespace {

// ISO 639-1.
constexpr std::string_view kLanguageCodes =
    "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da "
    "de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy "
    "hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg "
    "li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or "
    "os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta "
    "te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

std::string as_lower_tag(std::string_view name) { return ascii_lower(replace_all(name, "_", "-")); }

// `subtag` is a hyphen and small letters or digits.
std::string with_capitals(std::string subtag, std::size_t count) {
  for (std::size_t i = 1; i <= count && i < subtag.size(); ++i) {
    if (is_ascii_letter(subtag[i])) subtag[i] = static_cast<char>(subtag[i] - 'a' + 'A');
  }
  return subtag;
}

}  // namespace

bool is_language_tag(std::string_view text) {
  static const RE2 kTag("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8})*");
  return full_match(text, kTag);
}

std::string language_of_folder(std::string_view name) {
  // Of the regions with digits only Latin America is common, and az-900 is an exam.
  static const RE2 kParts("([a-z]{2})(-(?:han[st]|latn|cyrl|arab))?(-[a-z]{2}|-419)?");
  std::string language;
  std::string script;
  std::string region;
  if (!full_match(as_lower_tag(name), kParts, &language, &script, &region) ||
      !is_listed(language, kLanguageCodes)) {
    return {};
  }
  return language + with_capitals(script, 1) + with_capitals(region, 2);
}

bool is_folder_for(std::string_view name, std::string_view tag) {
  return as_lower_tag(name) == ascii_lower(tag);
}

bool is_same_language(std::string_view a, std::string_view b) {
  const std::string first = ascii_lower(a) + '-';
  const std::string second = ascii_lower(b) + '-';
  return first.starts_with(second) || second.starts_with(first);
}

std::string FolderStep::with_name(std::string_view other) const {
  return fmt::format("{}{}{}", above, other, below);
}

BankFolders::BankFolders(const bank::Workspace& workspace) : top_(workspace.root) {
  if (!top_.empty() || workspace.files.empty()) return;
  top_ = folder_of(workspace.files[0].file);
  for (const bank::BankFile& file : workspace.files) {
    while (!top_.empty() && !is_within(file.file, top_)) top_ = std::string(folder_of(top_));
  }
}

std::vector<FolderStep> BankFolders::leading_to(const bank::BankFile& file) const {
  const std::string_view path = file.file;
  std::vector<FolderStep> steps;
  if (!path.starts_with(top_)) return steps;
  for (std::size_t start = top_.size() + 1, end = path.find('/', start);
       end != std::string_view::npos; start = end + 1, end = path.find('/', start)) {
    steps.push_back({path.substr(0, start), path.substr(start, end - start), path.substr(end)});
  }
  return steps;
}

}  // namespace qbank::analysis
