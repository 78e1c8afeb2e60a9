#include "bank/answer_store.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <tuple>

#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/json.h"
#include "support/system/folder_lock.h"

namespace qbank::bank {
namespace {

constexpr std::size_t kMaxStoreBytes = 512 * kMegabyte;

auto asking_of(const BlindAnswer& answer) {
  return std::tie(answer.hash, answer.multiple, answer.solver);
}

auto all_of_answer(const BlindAnswer& answer) {
  return std::tie(answer.hash, answer.multiple, answer.solver, answer.options, answer.line);
}

void sort_answers(std::vector<BlindAnswer>& answers) {
  if (!std::ranges::is_sorted(answers, {}, all_of_answer))
    std::ranges::sort(answers, {}, all_of_answer);
  const auto same = [](const BlindAnswer& a, const BlindAnswer& b) {
    return all_of_answer(a) == all_of_answer(b);
  };
  answers.erase(std::unique(answers.begin(), answers.end(), same), answers.end());
}

std::string answer_line(const BlindAnswer& answer) {
  return fmt::format(R"({{"hash":"{}","solver":{},"type":"{}","options":["{}"]}})", answer.hash,
                     dump_json(answer.solver), answer.multiple ? "multiple" : "single",
                     fmt::join(answer.options, R"(",")"));
}

bool is_sound_answer(const BlindAnswer& answer) {
  const auto is_hex = [](const std::string& text, std::size_t size) {
    return text.size() == size && std::ranges::all_of(text, [](char c) {
             return is_ascii_digit(c) || (c >= 'a' && c <= 'f');
           });
  };
  const std::vector<std::string>& ids = answer.options;
  return is_hex(answer.hash, 16) && !answer.solver.empty() && !ids.empty() &&
         (answer.multiple || ids.size() == 1) &&
         std::ranges::all_of(ids, [&](const std::string& id) { return is_hex(id, 8); });
}

// Nearly every line has one option and a plain name. The JSON parser would take ten times as long
// over them, at every commit.
std::optional<BlindAnswer> read_usual_answer(std::string_view line) {
  const auto take = [&](std::string_view before, std::string& value) {
    const std::size_t end = line.find('"', before.size());
    if (!line.starts_with(before) || end == std::string_view::npos) return false;
    value = line.substr(before.size(), end - before.size());
    line.remove_prefix(end);
    return true;
  };
  BlindAnswer answer;
  const bool is_usual =
      take(R"({"hash":")", answer.hash) && take(R"(","solver":")", answer.solver) &&
      take(R"(","type":"single","options":[")", answer.options.emplace_back()) &&
      line == R"("]})" &&
      std::ranges::all_of(answer.solver, [](char c) { return c >= ' ' && c <= '~' && c != '\\'; });
  return is_usual ? std::optional(std::move(answer)) : std::nullopt;
}

std::optional<BlindAnswer> read_any_answer(std::string_view line) {
  const auto value = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
  const auto text_of = [](const nlohmann::json& text) {
    return text.is_string() ? text.get<std::string>() : std::string();
  };
  for (const char* name : {"hash", "solver", "type", "options"}) {
    if (!value.contains(name)) return std::nullopt;
  }
  const std::string type = text_of(value["type"]);
  if ((type != "single" && type != "multiple") || !value["options"].is_array()) return std::nullopt;
  BlindAnswer answer{text_of(value["hash"]), text_of(value["solver"]), type == "multiple"};
  std::set<std::string> ids;
  for (const auto& id : value["options"]) ids.insert(text_of(id));
  answer.options.assign(ids.begin(), ids.end());
  // A later version may have added fields.
  if (value.size() > 4) answer.line = line;
  return answer;
}

bool marks_conflict(std::string_view line) {
  return line == "=======" || ((line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") ||
                                line.starts_with("|||||||")) &&
                               !contains(line, "{"));
}

Path folder_of_store(const Workspace& workspace) {
  const Path& settings = workspace.settings.file;
  if (settings.filename() == ".qlint.yaml") return settings.parent_path();
  Path top = workspace.root;
  if (top.empty()) {
    top = Path(workspace.files.front().file).parent_path();
    while (top.has_filename() && !is_within(workspace.files.back().file, top))
      top = top.parent_path();
  }
  // --config changes the rules, not the answers.
  if (const Path own = find_settings(top); !own.empty()) return own.parent_path();
  if (!workspace.root.empty()) return top.parent_path();
  if (const Path store = nearest_above(top, kAnswerStoreName); !store.empty())
    return store.parent_path().parent_path();
  return is_within(top, current_folder()) ? current_folder() : top;
}

}  // namespace

AnswerStore AnswerStore::parse(std::string_view text) {
  AnswerStore store;
  std::size_t number = 0;
  for (std::string_view line : split(text, '\n')) {
    ++number;
    while (line.starts_with("\uFEFF")) line.remove_prefix(3);
    line = trim_end(line);
    if (line.empty()) continue;
    std::optional<BlindAnswer> answer = read_usual_answer(line);
    if (!answer) answer = read_any_answer(line);
    if (answer && is_sound_answer(*answer)) {
      store.answers.push_back(std::move(*answer));
    } else {
      store.damaged.push_back({number, std::string(line), marks_conflict(line)});
    }
  }
  sort_answers(store.answers);
  return store;
}

AnswerStore AnswerStore::read(const Path& file) {
  const FileKind kind = link_status_of(file).kind;
  if (kind == FileKind::kAbsent) return {};
  // In a cloned bank, a link could have any of the user's files shown or written.
  if (kind == FileKind::kLink) return {{}, {}, "it is a link"};
  const FileContent content = read_file(file, kMaxStoreBytes);
  if (!content.error.empty()) return {{}, {}, content.error};
  if (!content.bytes.starts_with("\xFF\xFE")) return parse(content.bytes);
  // Windows PowerShell saves as UTF-16.
  const DecodedText decoded = decode_text(content.bytes);
  return decoded.problem ? AnswerStore{{}, {}, decoded.problem->message} : parse(decoded.text);
}

std::vector<const BlindAnswer*> AnswerStore::answers_to(std::string_view hash,
                                                        bool multiple) const {
  const auto question_of = [](const BlindAnswer& one) {
    return std::pair(std::string_view(one.hash), one.multiple);
  };
  const std::pair question(hash, multiple);
  std::vector<const BlindAnswer*> counted;
  for (auto first = std::ranges::lower_bound(answers, question, {}, question_of);
       first != answers.end() && question_of(*first) == question;) {
    const auto end = std::find_if(first, answers.end(), [&](const BlindAnswer& one) {
      return asking_of(one) != asking_of(*first);
    });
    if (first->options == std::prev(end)->options) counted.push_back(&*first);
    first = end;
  }
  return counted;
}

void AnswerStore::add(std::span<const BlindAnswer> fresh) {
  std::vector<BlindAnswer> added(fresh.begin(), fresh.end());
  sort_answers(added);
  std::erase_if(answers, [&](const BlindAnswer& old) {
    return std::ranges::binary_search(added, asking_of(old), {}, asking_of);
  });
  answers.insert(answers.end(), added.begin(), added.end());
  sort_answers(answers);
}

std::string AnswerStore::to_text() const {
  std::string text;
  for (const BlindAnswer& answer : answers)
    text.append(answer.line.empty() ? answer_line(answer) : answer.line) += '\n';
  for (const DamagedLine& line : damaged) {
    if (!line.is_conflict_marker) text.append(line.text) += '\n';
  }
  return text;
}

Path answer_store_of(const Workspace& workspace) {
  return workspace.files.empty() ? Path() : folder_of_store(workspace) / kAnswerStoreName;
}

void save_answers(const Path& file, std::span<const BlindAnswer> fresh) {
  const Path folder = file.parent_path();
  create_folders(folder);
  const FolderLock lock(folder);
  AnswerStore store = AnswerStore::read(file);
  if (!store.error.empty())
    throw Error(fmt::format("cannot read {}: {}", shown_path(file), store.error));
  // With this, git merges two branches' answers by keeping the lines of both.
  if (!exists(file)) create_file(folder / ".gitattributes", file.filename() + " merge=union\n");
  store.add(fresh);
  write_file(file, store.to_text());
}

}  // namespace qbank::bank
