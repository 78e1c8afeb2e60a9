#include "fuzz/targets.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "analysis/blind/filled_sheet.h"
#include "analysis/blind/reply.h"
#include "analysis/diff/release.h"
#include "analysis/grades/grade_table.h"
#include "analysis/items/item_analysis.h"
#include "bank/blueprint_file.h"
#include "bank/discovery.h"
#include "bank/learner_words.h"
#include "bank/loader.h"
#include "editor/lsp/server.h"
#include "export/common/zip_writer.h"
#include "formats/sheet_memory.h"
#include "import/common/xml.h"
#include "import/import_format.h"
#include "import/question_yaml.h"
#include "import/update/update.h"
#include "lint/cache/packed_result.h"
#include "lint/fix.h"
#include "lint/similar/reference.h"
#include "markdown/tex_text.h"
#include "model/identity.h"
#include "support/ascii.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/unicode.h"

namespace qbank::test {
namespace {

void promise(bool is_kept, const std::string& what) {
  if (!is_kept) throw std::logic_error("broken promise: " + what);
}

// Returns the file's path, in a folder that lasts as long as the process.
std::string put_fuzz_file(const std::string& name, std::string_view bytes) {
  static const ScratchFolder kFolder;
  const std::filesystem::path file = (kFolder.path() / name).string();
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

// A bank of one file, with these questions until `unsaved` replaces them.
bank::Workspace small_workspace() {
  return bank::discover_one({{put_fuzz_file("bank/a.yaml", R"(id: a
stem: Which is a prime?
options: [{text: "7", correct: true, rationale: So.}, {text: "8", rationale: So.}]
---
id: b
type: multiple
stem: Which are even?
options: [{text: "7", rationale: So.}, {text: "8", correct: true, rationale: So.}]
)")}});
}

void fuzz_question(std::string_view bytes) {
  static const bank::Workspace kWorkspace = small_workspace();
  static const lint::RuleSet kRules;
  static const bank::Loader kLoader(kWorkspace);
  static const lint::FileChecker kChecker(kRules, {});
  const bank::BankFile& file = kWorkspace.files[0];
  const std::string packed =
      lint::pack_result(kChecker.check(kWorkspace, file, kLoader.load(file, std::string(bytes))));
  const auto unpacked = lint::unpack_result(packed);
  if (!unpacked || lint::pack_result(*unpacked) != packed)
    throw std::logic_error("not cached whole");
}

void fuzz_cache(std::string_view bytes) { lint::unpack_result(bytes); }

void fuzz_fix(std::string_view bytes) {
  static bank::Workspace workspace = small_workspace();
  static const lint::RuleSet kRules({}, {{"syntax", "schema", "limit", "lost-text", "unpinned-id",
                                          "position-reference", "unpinned-option"},
                                         {}});
  workspace.unsaved[workspace.files[0].file] = bytes;
  const lint::FixResult fixed =
      lint::fix_bank(workspace, kRules, {1, [](const Question&) { return true; }});
  // A fix for these changes what is read, on purpose.
  for (const lint::Finding& finding : fixed.before.findings) {
    if (finding.rule == "syntax" || finding.rule == "lost-text") return;
  }
  const bank::Loader loader(workspace);
  const bank::QuestionFile old_file = loader.load(workspace.files[0], std::string(bytes));
  const bank::QuestionFile new_file = loader.load(workspace.files[0]);
  promise(old_file.questions.size() == new_file.questions.size(), "a fix keeps every question");
  for (std::size_t i = 0; i < old_file.questions.size(); ++i) {
    if (!old_file.questions[i].problems.empty()) continue;
    promise(new_file.questions[i].problems.empty(), "a fix adds no fault");
    const Question& before = old_file.questions[i].question;
    const Question& after = new_file.questions[i].question;
    promise(before.id() == after.id() && revision_of(before) == revision_of(after) &&
                before.meta == after.meta,
            "a fix keeps the meaning");
  }
}

// A server on a small bank, in which the file `uri` may be opened.
struct FuzzedServer {
  FuzzedServer() {
    send({{"id", 0}, {"method", "initialize"}, {"params", support::Json::object()}});
  }

  void send(const support::Json& message) { server.receive(editor::lsp::with_header(message)); }

  static void check_answer(std::string_view bytes) {
    const std::vector<support::Json> messages = editor::lsp::MessageReader().read(bytes);
    promise(messages.size() == 1 && messages[0].is_object(), "the server writes whole messages");
    promise(!contains(bytes, R"("error":{"code":-32603)"), "the server has no internal error");
  }

  std::string uri = "file://" + small_workspace().files[0].file;
  editor::lsp::Server server{{{}, {}, 1}, check_answer};
};

// Each line is a message, since a changed byte would mostly spoil a length. Whatever file it names
// becomes that of the small bank.
void fuzz_lsp(std::string_view bytes) {
  editor::lsp::MessageReader whole;
  editor::lsp::MessageReader parts;
  const std::size_t early = parts.read(bytes.substr(0, bytes.size() / 2)).size();
  promise(early + parts.read(bytes.substr(bytes.size() / 2)).size() == whole.read(bytes).size(),
          "messages may come in pieces");
  FuzzedServer fuzzed;
  for (const std::string_view line : split(bytes, '\n')) {
    const std::string header = "Content-Length: " + std::to_string(line.size()) + "\r\n\r\n";
    support::Json message = editor::lsp::MessageReader().read(header + std::string(line)).at(0);
    if (editor::lsp::member(message, {"params", "textDocument", "uri"}).is_string()) {
      message["params"]["textDocument"]["uri"] = fuzzed.uri;
    }
    if (!message.is_discarded()) fuzzed.send(message);
  }
}

// A half-typed file, with the cursor here and there.
void fuzz_typing(std::string_view bytes) {
  if (find_invalid_utf8(bytes)) return;
  static FuzzedServer fuzzed;
  const support::Json file = {{"uri", fuzzed.uri}, {"text", bytes}};
  fuzzed.send({{"method", "textDocument/didOpen"}, {"params", {{"textDocument", file}}}});
  const editor::lsp::Document document{std::string(bytes)};
  for (const std::size_t at : {bytes.size() / 3, bytes.size() / 2, bytes.size()}) {
    const support::Json range = document.range_of({at, bytes.size()});
    const support::Json params = {
        {"textDocument", file}, {"position", range["start"]}, {"range", range}};
    for (const char* method :
         {"textDocument/completion", "textDocument/hover", "textDocument/codeAction"}) {
      fuzzed.send({{"id", 1}, {"method", method}, {"params", params}});
    }
  }
}

void fuzz_settings(std::string_view bytes) {
  const bank::Settings settings = bank::read_settings(put_fuzz_file("settings/.qlint.yaml", bytes));
  const bank::Words words(settings.words.get(), "pl-PL");
  for (const auto& entry : bank::english_words()) {
    promise(!contains(words.html(entry.first, {{"count", 1}}), "<"), "a word stays text");
  }
  promise(contains(words.html("about-one-of", {}, "a"), "</a>"), "a word keeps its link");
  static_cast<void>(lint::RuleSet(settings));
}

void fuzz_blueprint(std::string_view bytes) {
  Blueprints blueprints;
  bank::add_blueprint(blueprints, {"blueprint.yaml", std::string(bytes)});
}

void fuzz_baseline(std::string_view bytes) {
  const std::string text = lint::Baseline::read(put_fuzz_file("baseline.json", bytes)).to_text();
  try {
    promise(lint::Baseline::read(put_fuzz_file("baseline.json", text)).to_text() == text,
            "a written baseline reads the same");
  } catch (const Error&) {
    promise(false, "a written baseline can be read");
  }
}

void fuzz_bundle(std::string_view bytes) {
  const std::string file = put_fuzz_file("bundle.json", bytes);
  lint::read_reference(file, 1);
  analysis::read_release(file);
}

void fuzz_rule(std::string_view bytes) {
  static const bank::Workspace kWorkspace = small_workspace();
  bank::Settings settings;
  settings.rule_dirs = {
      std::filesystem::path(put_fuzz_file("rules/own.yaml", bytes)).parent_path()};
  lint::lint(kWorkspace, lint::RuleSet(settings, {{"own"}, {}}), {1});
}

void fuzz_markdown(std::string_view bytes) {
  if (find_invalid_utf8(bytes)) return;
  const std::string text = clean_text(bytes);
  for (const markdown::Layout layout : {markdown::Layout::kBlocks, layout_of(text, true)}) {
    const std::string html = markdown::markdown_to_html(text, layout);
    promise(!contains(html, "<script") && !contains(html, "=\"javascript:"), "text stays text");
    promise(!importing::XmlDocument("<p>" + html + "</p>").fault(), "the HTML is well-formed");
    promise(markdown::mask_all_but_prose(text, layout).size() == text.size(),
            "a mask keeps offsets");
    markdown::find_images(text, layout);
    markdown::find_unmeant_emphasis(text, layout);
    markdown::escape_markdown(text, layout);
  }
}

void fuzz_tex(std::string_view bytes) {
  if (!find_invalid_utf8(bytes))
    promise(!find_invalid_utf8(markdown::tex_as_text(bytes)), "text stays text");
}

const std::string& small_form() {
  static const std::string kForm = put_fuzz_file(
      "form.txt",
      bank::form_manifest_text({"A",
                                "X",
                                1,
                                {{"a", "03b5f8a5b31e5b0f", {"7902699b", "2c624232"}},
                                 {"b", "9f771c95c791ec90", {"2c624232", "7902699b"}}}}));
  return kForm;
}

// Its lines are the values of --drop and --accept.
void fuzz_regrade(std::string_view bytes) {
  static const bank::Workspace kWorkspace = small_workspace();
  static const analysis::ItemBank kBank(kWorkspace);
  static const std::string kSheet = put_fuzz_file("regraded.csv", "Name,1,2\nAnn,A,B\n");
  analysis::Regrades regrades;
  for (const std::string_view line : split(trim(bytes), '\n'))
    (contains(line, "=") ? regrades.accepts : regrades.drops).emplace_back(line);
  const analysis::Grades grades = analysis::grade_sheets({kSheet}, {small_form()}, regrades, kBank);
  const analysis::Score score = grades.students.at(0).score.value_or(analysis::Score{});
  promise(score.out_of > 0 && score.earned <= score.out_of, "a regrade leaves a score");
}

void fuzz_responses(std::string_view bytes) {
  static const bank::Workspace kWorkspace = small_workspace();
  static const analysis::ItemBank kBank(kWorkspace);
  static const lint::RuleSet kRules;
  analysis::analyze_items(
      analysis::read_responses({put_fuzz_file("responses.csv", bytes)}, {small_form()}, kBank),
      kBank, kWorkspace, kRules);
  const analysis::Grades grades =
      analysis::grade_sheets({put_fuzz_file("responses.csv", bytes)}, {small_form()}, {}, kBank);
  for (const analysis::Student& student : grades.students) {
    promise(student.score || (student.needs_checking && !student.remarks.empty()),
            "a row has a score or a reason");
  }
  analysis::grades_summary(grades);
  exporting::csv_bytes(analysis::grades_as_table(grades));
}

void fuzz_answers(std::string_view bytes) {
  const bank::AnswerStore store = bank::AnswerStore::parse(bytes);
  const bank::AnswerStore again = bank::AnswerStore::parse(store.to_text());
  promise(again.to_text() == store.to_text() && again.answers.size() == store.answers.size(),
          "a written store reads the same");
}

const analysis::BlindBank& small_blind_bank() {
  static const bank::Workspace kWorkspace = small_workspace();
  static const analysis::BlindBank kBank = analysis::load_blind_bank(kWorkspace, lint::RuleSet());
  return kBank;
}

void fuzz_reply(std::string_view bytes) {
  for (const Question& question : small_blind_bank().questions) {
    const OptionMask chosen =
        analysis::options_chosen_by(analysis::reply_in(std::string(bytes), question), question);
    promise(chosen < 4 && (question.multiple || std::popcount(chosen) < 2),
            "a reply chooses as a learner could");
  }
}

void fuzz_filled_sheet(std::string_view bytes) {
  bank::AnswerStore store;
  store.add(analysis::read_filled_sheet(put_fuzz_file("filled.csv", bytes), "Ana",
                                        small_blind_bank(), true)
                .answers);
  promise(bank::AnswerStore::parse(store.to_text()).damaged.empty(), "its answers can be stored");
}

// Few inputs would get past the check at its end, so each is also tried with a right one.
void fuzz_memory(std::string_view bytes) {
  const std::string body = is_visible_ascii(bytes) ? "m1-" + std::string(bytes) : "";
  for (const std::string& cell : {std::string(bytes), body + formats::cell_digest(body)}) {
    formats::is_later_memory(cell);
    const std::optional<formats::RowMemory> memory = formats::read_memory(cell);
    promise(!memory || formats::read_memory(formats::memory_cell(*memory)) == memory,
            "a memory can be written again");
  }
}

void fuzz_update(std::string_view bytes) {
  const Path bank = Path(small_workspace().files.at(0).file).parent_path();
  for (const bool prefer_sheet : {false, true}) {
    importing::Destination destination =
        importing::read_destination(bank.string(), false, [](auto...) {});
    const importing::Update update = importing::plan_update(
        importing::read_returned_sheet(put_fuzz_file("returned.csv", bytes), {}), destination,
        prefer_sheet);
    importing::update_as_text(update, false);
    for (const Question& question : destination.questions)
      promise(question.has_valid_key(), "a merged question has its key");
  }
}

void fuzz_manifest(std::string_view bytes) {
  bank::parse_form_manifest({"form.txt", std::string(bytes)});
}

void import_fuzzed(const importing::ImportFormat& format, const importing::Input& input) {
  format.detect(input);
  for (importing::Item& item : format.read(input, {}).items) {
    const importing::Entry entry = importing::entry_of(std::move(item), {});
    if (entry.is_skipped()) continue;
    promise(!entry.question.hash.empty() && !find_invalid_utf8(entry.question.stem.value),
            "an imported item is a question");
    importing::fault_in_writing(entry);
  }
}

// Changing a byte of a zip only spoils its checksum, so a text may stand for one: a line
// `=== NAME` starts each file.
std::string zipped_if_listed(std::string_view bytes) {
  constexpr std::string_view kMark = "=== ";
  if (!bytes.starts_with(kMark)) return std::string(bytes);
  std::vector<exporting::ZipEntry> entries;
  for (const std::string_view line : split(bytes, '\n')) {
    if (line.starts_with(kMark)) {
      entries.push_back({std::string(line.substr(kMark.size())), {}});
    } else {
      entries.back().bytes.append(line) += '\n';
    }
  }
  return exporting::write_zip(entries);
}

void fuzz_import(const importing::ImportFormat& format, std::string_view bytes) {
  const std::filesystem::path file = put_fuzz_file("import/source", zipped_if_listed(bytes));
  try {
    const std::optional<importing::Input> input =
        importing::load_input(importing::open_folder(file.parent_path()), "source");
    if (!input) return;
    if (!input->archive || format.name == "xlsx" || format.name == "docx")
      return import_fuzzed(format, *input);
    for (const std::string& name : input->archive->names()) {
      const std::optional<importing::Input> member = importing::load_input(input->archive, name);
      if (member && !member->archive) import_fuzzed(format, *member);
    }
  } catch (const importing::Unreadable&) {
    // qimport reports the file, and goes on.
  }
}

const std::map<std::string_view, void (*)(std::string_view)> kOwnFuzzTargets = {
    {"question", fuzz_question},   {"cache", fuzz_cache},       {"fix", fuzz_fix},
    {"settings", fuzz_settings},   {"rule", fuzz_rule},         {"prose", fuzz_markdown},
    {"responses", fuzz_responses}, {"manifest", fuzz_manifest}, {"blueprint", fuzz_blueprint},
    {"baseline", fuzz_baseline},   {"answers", fuzz_answers},   {"reply", fuzz_reply},
    {"filled", fuzz_filled_sheet}, {"memory", fuzz_memory},     {"update", fuzz_update},
    {"bundle", fuzz_bundle},       {"tex", fuzz_tex},           {"lsp", fuzz_lsp},
    {"typing", fuzz_typing},       {"regrade", fuzz_regrade}};

}  // namespace

std::vector<std::string> fuzz_target_names() {
  std::vector<std::string> names;
  names.reserve(kOwnFuzzTargets.size() + importing::import_formats().size());
  for (const auto& target : kOwnFuzzTargets) names.emplace_back(target.first);
  for (const importing::ImportFormat& format : importing::import_formats())
    names.emplace_back(format.name);
  return names;
}

void run_fuzz_target(std::string_view name, std::string_view bytes) {
  try {
    const auto own = kOwnFuzzTargets.find(name);
    own != kOwnFuzzTargets.end() ? own->second(bytes)
                                 : fuzz_import(row_named(importing::import_formats(), name), bytes);
  } catch (const Error&) {
    // The command stops with this message.
  }
}

}  // namespace qbank::test

// libFuzzer's entry. QBANK_FUZZ_TARGET names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const kTarget = std::getenv("QBANK_FUZZ_TARGET");
  qbank::test::run_fuzz_target(kTarget != nullptr ? kTarget : "",
                               {reinterpret_cast<const char*>(data), size});
  return 0;
}
