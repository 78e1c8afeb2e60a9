#include "bank/loaded_bank.h"

#include "bank/loader.h"
#include "model/translation.h"

namespace qbank::bank {

LoadedBank::LoadedBank(const Workspace& workspace) {
  const auto keep = [](const BankFile&, QuestionFile& content) { return std::move(content); };
  Loader(workspace).load_all(0, keep, [&](QuestionFile content) {
    for (std::size_t i = 0; i < content.questions.size(); ++i) {
      questions.push_back(content.questions[i].question);
      homes.push_back({files.size(), i});
    }
    files.push_back(std::move(content));
  });
  inherit_in_families(questions);
}

}  // namespace qbank::bank
