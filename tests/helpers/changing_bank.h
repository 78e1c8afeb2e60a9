#pragma once

#include <string>

#include "helpers/project.h"

namespace qbank::test {

// A small bank whose findings depend on every kind of input, for a RapidCheck property to change.
class ChangingBank : public Project {
 public:
  ChangingBank();

  // Changes a question, an image, a blueprint, the settings, a rule, the blind answers, the
  // baseline or the date, and says which.
  std::string change();

  // Of a question file, which may not exist.
  static std::string any_path();
  static std::string any_content();

  // The value for SOURCE_DATE_EPOCH.
  std::string date = "1700000000";
};

}  // namespace qbank::test
