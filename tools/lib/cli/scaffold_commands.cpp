#include "cli/scaffold_commands.h"

#include <fmt/format.h>

#include <random>

#include "bank/blueprint_file.h"
#include "bank/discovery.h"
#include "bank/walk.h"
#include "cli/console.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/file_names.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/resources.h"
#include "support/wording.h"
#include "yaml/writer.h"

namespace qbank::cli {
namespace {

constexpr std::string_view kQuestionSchema = ".qbank/question.schema.json";
constexpr const char* kWorkflow = ".github/workflows/qlint.yml";

std::string scaffold(std::string_view name) {
  return std::string(resource("tools/qbank/templates/" + std::string(name)));
}

std::string domain_line(const Path& folder) {
  const Path file = nearest_above(folder, bank::kBlueprintName);
  Blueprints blueprints;
  if (!file.empty()) bank::add_blueprint(blueprints, Source::load(file, file));
  if (blueprints.empty() || !blueprints[0].readable) return "# domain: the topic";
  std::vector<std::string> ids;
  for (const Domain& domain : blueprints[0].exam.domains) ids.push_back(printable(domain.id));
  return "# domain: " + join_words(ids, "or");
}

// An id of its own from the start, since the hash of a skeleton is that of every other.
std::string skeleton(const Path& folder) {
  std::random_device random;
  const std::string id = fmt::format("{:08x}{:08x}", random(), random());
  return schema_line(folder) +
         replace_all(replace_all(scaffold("question.yaml"), "@ID@", yaml::yaml_scalar(id)),
                     "# domain: @DOMAINS@", domain_line(folder));
}

Path free_name_in(const Path& folder) {
  Path file = folder / "new-question.yaml";
  for (int number = 2; is_taken(file); ++number) {
    file = folder / fmt::format("new-question-{}.yaml", number);
  }
  return file;
}

void warn_if_outside_bank(const Path& file) {
  const Path bank = bank::settings_for({{file}}).bank;
  if (!bank.empty() && !is_within(real_path(file), real_path(bank))) {
    tell("qbank: " + file.string() + " is not checked or exported until it is in " +
         shown_path(bank));
  }
}

class Initialiser {
 public:
  explicit Initialiser(const InitCommand& command) : root_(command.folder), from_(command.from) {}

  void run() {
    const Path settings = root_ / ".qlint.yaml";
    if (exists(settings)) {
      const Path bank = bank::read_settings(settings).bank;
      if (!bank.empty()) bank_ = bank.lexically_relative(absolute_path(root_));
    }
    add(".qlint.yaml", scaffold("settings.yaml"));
    for (const char* name : {"question", "blueprint", "settings"}) {
      add(fmt::format(".qbank/{}.schema.json", name),
          resource(fmt::format("schema/{}.schema.json", name)));
    }
    const Path bank = absolute_path(root_ / bank_);
    if (!exists(bank) ||
        bank::Walker([](const std::string&) { return false; }).walk(bank).empty()) {
      add(bank_ + "/example.yaml", schema_line(bank) + scaffold("example.yaml"));
    }
    add_or_advise(".vscode/settings.json", "editor.json", kQuestionSchema);
    add_or_advise(".pre-commit-config.yaml",
                  from_.empty() ? "pre-commit-installed.yaml" : "pre-commit.yaml", "qlint");
    if (!from_.empty()) add(kWorkflow, filled_in("workflow.yaml"));
    tell("Next: qbank new, then qlint; pre-commit install turns the hook on.");
    if (from_.empty() && !exists(root_ / kWorkflow)) {
      tell(
          "The hook runs the qlint on your PATH. There is no check of pull requests yet: for one,\n"
          "say where qbank is on GitHub, with qbank init --from OWNER/NAME");
    }
  }

 private:
  std::string filled_in(std::string_view name) const {
    std::string text = replace_all(scaffold(name), "@BANK@", bank_);
    text = replace_all(text, "@VERSION@", QBANK_VERSION);
    return replace_all(text, "@FROM@", from_);
  }

  bool add(const std::string& name, std::string_view content) const {
    const bool created = create_file(root_ / name, content);
    tell((created ? "created " : "kept    ") + shown_path(root_ / name));
    return created;
  }

  // These files often exist for other tools, and then the user must join the two.
  void add_or_advise(const std::string& name, std::string_view from, std::string_view sign) const {
    const std::string content = filled_in(from);
    if (add(name, content) || contains(Source::load(root_ / name, name).text(), sign)) return;
    tell("        add this to it:\n\n" + content);
  }

  Path root_;
  std::string from_;
  std::string bank_ = "bank";
};

}  // namespace

int run_init(InitCommand command) {
  if (command.from.empty()) command.from = QBANK_REPOSITORY;
  // A workflow cannot use a name that has the .git of a clone's URL.
  RE2::Replace(&command.from, R"((.)\.git$)", R"(\1)");
  if (!command.from.empty() && !full_match(command.from, R"(\w[\w-]*/\.*[\w-][\w.-]*)")) {
    throw Error("--from must be a repository on GitHub, as OWNER/NAME");
  }
  Initialiser(command).run();
  return kExitSuccess;
}

std::string schema_line(const Path& folder) {
  const Path schema = nearest_above(folder, kQuestionSchema);
  if (schema.empty()) return {};
  return "# yaml-language-server: $schema=" + schema.lexically_relative(folder).string() + '\n';
}

Path new_question_file(const std::string& path) {
  Path file = path.empty() ? shown_path(bank::default_bank_folder()) : path;
  const std::string_view steps = std::string_view(file.string()).substr(file.root().size());
  if (kIsWindows && (steps.find_first_of(R"(:*?"<>|)") != std::string_view::npos ||
                     std::ranges::any_of(split(steps, '/'), is_device_name))) {
    throw Error("Windows does not allow the name " + quote(path) + "; choose another");
  }
  if (!file.has_filename() || is_folder(file)) file = free_name_in(file);
  const std::string extension = ascii_lower(file.extension());
  if (extension == ".json") throw Error("the skeleton is YAML: give it a name that ends in .yaml");
  if (extension != ".yaml" && extension != ".yml") file = file.string() + ".yaml";
  if (!bank::is_bank_file_name(file.filename()) || file.filename() == bank::kBlueprintName) {
    throw Error(file.string() + " would not be read as a question; choose another name");
  }
  return file;
}

void create_question_file(const Path& file, std::string_view content) {
  if (!create_file(file, content)) {
    throw Error(file.string() + " exists already; choose another name");
  }
  write_stdout(printable(file.string()) + '\n');
  warn_if_outside_bank(file);
}

int run_new(const std::string& path) {
  if (path == "-") {
    write_stdout(skeleton(current_folder()));
  } else {
    const Path file = new_question_file(path);
    create_question_file(file, skeleton(absolute_path(file).parent_path()));
  }
  return kExitSuccess;
}

}  // namespace qbank::cli
