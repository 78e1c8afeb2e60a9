#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bank/bundle.h"

namespace qbank {

struct WriteOptions {
  bool answers = true;  // False after remove_answers.
  bool html = false;
  unsigned jobs = 0;
};

struct ExportFormat {
  std::string_view name;
  std::string (*write)(const Bundle&, const WriteOptions&);
};

std::span<const ExportFormat> export_formats();

std::string write_json(const Bundle& bundle, const WriteOptions& options);
std::string write_jsonl(const Bundle& bundle, const WriteOptions& options);

}  // namespace qbank
