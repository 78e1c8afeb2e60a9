#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bank/workspace.h"

namespace qbank::editor::preview {

struct DomainLabel {
  std::string exam;
  std::string id;
  std::string title;
};

// What the list needs of a question.
struct Heading {
  std::uint64_t serial = 0;  // Stays the same while the question is edited, as its id need not.
  std::string id;
  std::size_t stem = 0;     // Hashed.
  std::size_t options = 0;  // The same.
  std::string name;
  Status status = Status::kPublished;
  std::vector<DomainLabel> domains;
  Position begin;
  Position end;
  bool is_selected = false;
};

// The questions of one file, over time.
class Outline {
 public:
  // A question that was not there before takes `next_serial`, which is then counted up.
  void renew(std::vector<Heading> headings, bool is_whole, std::uint64_t& next_serial);

  const std::vector<Heading>& headings() const { return headings_; }

  // Otherwise a part of the file cannot be read, and questions may be missing.
  bool is_whole() const { return is_whole_; }

 private:
  std::vector<Heading> headings_;
  std::vector<Heading> last_whole_;  // Only while it is not whole.
  bool is_whole_ = false;
};

// One for each question, without serials.
std::vector<Heading> headings_of(const bank::Workspace& workspace, const bank::BankFile& file,
                                 const bank::QuestionFile& content);

}  // namespace qbank::editor::preview
