#pragma once

#include <string>

#include "bank/question_file.h"
#include "bank/workspace.h"
#include "support/parallel_in_order.h"

namespace qbank::bank {

// Reads the question files of one bank, and each of their images once. Thread-safe.
class Loader {
 public:
  // Only those who write images out need their bytes.
  explicit Loader(const Workspace& workspace, bool keeps_image_bytes = false)
      : workspace_(workspace), images_(keeps_image_bytes) {}

  QuestionFile load(const BankFile& file) const;

  // As it would be with these bytes in it.
  QuestionFile load(const BankFile& file, std::string bytes) const;
  QuestionFile load(const BankFile& file, Source source) const;

  // What a question in the file finds under that path.
  std::shared_ptr<const Image> find_image(const BankFile& file, std::string_view path) const;

  // Gives each file to `digest(BankFile, QuestionFile&)`, on `jobs` threads or on every core for 0.
  // The file is then freed, and `take` gets what `digest` made of it: one at a time, in path order.
  template <typename Digest, typename Take>
  void load_all(unsigned jobs, Digest digest, Take take) const {
    const auto load_one = [&](std::size_t i) {
      QuestionFile content = load(workspace_.files[i]);
      return digest(workspace_.files[i], content);
    };
    parallel_in_order(workspace_.files.size(), jobs, load_one, take);
  }

 private:
  FileContext context_of(const BankFile& file) const;

  const Workspace& workspace_;
  mutable ImageStore images_;
};

}  // namespace qbank::bank
