#include "cli/output.h"

#include <unistd.h>

#include "cli/console.h"
#include "text/files.h"

namespace qbank {

bool use_color_in(std::string_view output, std::string_view when) {
  return means_stdout(output) ? use_color(when, STDOUT_FILENO) : when == "always";
}

void deliver_report(const std::string& output, std::string_view text) {
  if (means_stdout(output)) return write_stdout(text);
  write_file(output, text);
  tell("qbank: wrote " + output);
}

}  // namespace qbank
