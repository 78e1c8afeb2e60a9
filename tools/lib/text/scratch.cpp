#include "text/scratch.h"

#include <cerrno>
#include <cstdlib>

#include "text/error.h"
#include "text/files.h"

namespace qbank {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "qbank-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw Error("cannot make a temporary folder: " + std::generic_category().message(errno));
  }
  path_ = real_path(pattern);
}

ScratchFolder::~ScratchFolder() {
  std::error_code error;
  std::filesystem::remove_all(path_, error);
}

}  // namespace qbank
