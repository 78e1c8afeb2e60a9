#pragma once

#include <cstdint>

#include "support/system/path.h"

namespace qbank::inline support {

// As lock_folder, but only for as long as this lives.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

}  // namespace qbank::inline support
