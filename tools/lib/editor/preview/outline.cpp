#include "editor/preview/outline.h"

#include <algorithm>
#include <deque>
#include <map>

#include "export/site/article.h"

namespace qbank::editor::preview {
namespace {

using Unmatched = std::vector<Heading*>;

// These hand on the serials of the headings that they match, and take those out of both lists.
void match_ends(Unmatched& before, Unmatched& after) {
  const auto inherits = [](const Heading* old, Heading* fresh) {
    if (old->id != fresh->id || old->stem != fresh->stem) return false;
    fresh->serial = old->serial;
    return true;
  };
  for (int end = 0; end < 2; ++end) {
    const auto [old, fresh] = std::ranges::mismatch(before, after, inherits);
    before.erase(before.begin(), old);
    after.erase(after.begin(), fresh);
    std::ranges::reverse(before);
    std::ranges::reverse(after);
  }
}

template <typename Mark>
void match_by(Mark Heading::*mark, Unmatched& before, Unmatched& after) {
  std::map<Mark, std::deque<Heading**>> waiting;
  for (Heading*& old : before) {
    if (old->*mark != Mark()) waiting[old->*mark].push_back(&old);
  }
  for (Heading*& fresh : after) {
    std::deque<Heading**>& same = waiting[fresh->*mark];
    if (same.empty()) continue;
    fresh->serial = (*same.front())->serial;
    fresh = *same.front() = nullptr;
    same.pop_front();
  }
  std::erase(before, nullptr);
  std::erase(after, nullptr);
}

Unmatched pointers_to(std::vector<Heading>& headings) {
  Unmatched pointers;
  for (Heading& heading : headings) pointers.push_back(&heading);
  return pointers;
}

DomainLabel label_of(const Place& place) {
  const Domain* domain =
      place.blueprint != nullptr ? find_domain(place.blueprint->exam, place.domain.value) : nullptr;
  return {place.exam.value, place.domain.value,
          domain != nullptr && !domain->title.empty() ? domain->title : place.domain.value};
}

}  // namespace

void Outline::renew(std::vector<Heading> headings, bool is_whole, std::uint64_t& next_serial) {
  if (is_whole_ || last_whole_.empty()) last_whole_ = std::move(headings_);
  headings_ = std::move(headings);
  is_whole_ = is_whole;

  Unmatched before = pointers_to(last_whole_);
  Unmatched after = pointers_to(headings_);
  // The ends come first, so that a copy which is being edited is not taken for its original.
  match_ends(before, after);
  match_by(&Heading::id, before, after);
  match_by(&Heading::stem, before, after);
  if (is_whole) match_by(&Heading::options, before, after);
  // What is left was edited, unless it is missing only because it cannot be read.
  const std::size_t edited = is_whole || before.size() == after.size() ? before.size() : 0;
  for (std::size_t i = 0; i < after.size(); ++i) {
    after[i]->serial = i < edited ? before[i]->serial : next_serial++;
  }
  if (is_whole) last_whole_.clear();
}

std::vector<Heading> headings_of(const bank::Workspace& workspace, const bank::BankFile& file,
                                 const bank::QuestionFile& content) {
  std::vector<Heading> headings;
  for (const bank::LoadedQuestion& loaded : content.questions) {
    const Question& question = loaded.question;
    const Location location = content.source->locate(loaded.map.node().span);
    Heading& heading = headings.emplace_back();
    heading.id = question.id();
    heading.stem = std::hash<std::string>()(question.stem.value);
    for (const Option& option : question.options)
      heading.options += std::hash<std::string>()(option.text.value);
    heading.name = exporting::site::short_name(question);
    heading.status = question.status;
    for (const Place& place : question.places) heading.domains.push_back(label_of(place));
    heading.begin = location.begin;
    heading.end = location.end;
    heading.is_selected = workspace.selects(file, question);
  }
  return headings;
}

}  // namespace qbank::editor::preview
