#include "bank/settings.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <functional>

#include "bank/submodules.h"
#include "bank/word_table.h"
#include "model/text.h"
#include "schema/document.h"
#include "schema/schema.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

RuleSetting read_rule_setting(const schema::Document& document, const yaml::Field& rule) {
  RuleSetting setting{std::string(rule.key.text), document.where(rule.key), {}, {}};
  setting.severity = rule.value.is_map() ? rule.value.text_at("severity") : rule.value.text;
  for (const yaml::Field& option : rule.value.fields()) {
    if (option.key.text == "severity") continue;
    setting.options.push_back({std::string(option.key.text), document.where(option.key),
                               read_option_value(option.value)});
  }
  return setting;
}

void read_extra_schema(Settings& settings) {
  const schema::Document document(settings.schema_file, nullptr);
  settings.schema_text = document.text();
  try {
    // JSON keeps numbers such as 1.50, which YAML's untyped reading would take for text.
    Json json = Json::parse(document.text(), nullptr, false);
    if (json.is_discarded()) json = yaml::to_json(document.root());
    settings.schema = std::make_shared<schema::Schema>(json);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", shown_path(settings.schema_file), error.what()));
  }
}

SiteSettings read_site_settings(const schema::Document& document, const yaml::Node& site) {
  static const RE2 kColour("#?((?:[[:xdigit:]]{3}){1,2})");
  SiteSettings settings{read_text(site, "title").value,
                        read_text(site, "description").value,
                        {},
                        {},
                        read_text(site, "id").value};
  if (const yaml::Node* accent = site.find("accent")) {
    if (!full_match(accent->text, kColour, &settings.accent)) {
      document.fail(*accent,
                    "write the accent as a colour such as \"#2b5fc7\", with its quotes: "
                    "without them, # starts a comment");
    }
    settings.accent.insert(0, "#");
  }
  return settings;
}

// `file_at` gives the file that a path in the settings names.
void read_words(Settings& settings, const schema::Document& document, const yaml::Node& words,
                const std::function<Path(const yaml::Node&)>& file_at) {
  static const RE2 kTag("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*");
  const auto replaced = std::make_shared<ReplacedWords>();
  for (const auto& [tag, value] : words.fields()) {
    if (!full_match(tag.text, kTag)) {
      document.fail(tag, quote(tag.text) +
                             " is no language tag; put the words under one, such as en or pt-BR");
    }
    if (value.is_empty()) continue;
    const auto [table, is_new] = replaced->try_emplace(ascii_lower(tag.text));
    if (!is_new) document.fail(tag, quote(tag.text) + " has words already");
    if (value.is_scalar()) {
      const schema::Document file(settings.word_files.emplace_back(file_at(value)), nullptr);
      table->second = read_word_table(file, file.root());
    } else {
      table->second = read_word_table(document, value);
    }
  }
  settings.words = replaced;
}

}  // namespace

OptionValue read_option_value(const yaml::Node& value) {
  OptionValue option{value.to_number(), std::nullopt};
  if (!value.is_list()) return option;
  option.texts.emplace();
  for (const yaml::Node& item : value.items) {
    if (!item.is_scalar()) return {};
    option.texts->push_back(clean_text(item.text));
  }
  return option;
}

Path find_settings(Path folder) {
  for (std::error_code error;; folder = folder.parent_path()) {
    if (exists(folder / ".qlint.yaml")) return folder / ".qlint.yaml";
    if (exists(folder / ".qlint.yml")) {
      throw Error(shown_path(folder / ".qlint.yml") +
                  " would be overlooked: rename it .qlint.yaml");
    }
    if (!folder.has_filename()) return {};
  }
}

Settings read_settings(const Path& file) {
  const schema::Document document(file, &schema::settings_schema());
  const yaml::Node& root = document.root();
  Settings settings;
  settings.file = absolute_path(file);
  const auto resolve = [&](const yaml::Node& path) {
    return absolute_path(settings.file.parent_path() / path.text);
  };
  const auto existing = [&](const yaml::Node& path, bool folder) {
    if (!exists(resolve(path)) || is_folder(resolve(path)) != folder) {
      document.fail(path, fmt::format("there is no {} {}; the path starts where this file is",
                                      folder ? "folder" : "file", quote(path.text)));
    }
    return resolve(path);
  };

  try {
    if (const yaml::Node* bank = root.find("bank")) settings.bank = existing(*bank, true);
  } catch (const Error& error) {
    require_submodules({resolve(*root.find("bank"))});
    throw NoQuestions(error.what());
  }
  if (const yaml::Node* baseline = root.find("baseline")) settings.baseline = resolve(*baseline);
  if (const yaml::Node* schema = root.find("schema")) {
    settings.schema_file = existing(*schema, false);
    read_extra_schema(settings);
  }
  for (const yaml::Node& folder : root.items_at("rule-dirs")) {
    settings.rule_dirs.push_back(existing(folder, true));
  }
  for (const yaml::Node& glob : root.items_at("exclude")) {
    if (!settings.exclude.add(clean_text(glob.text))) {
      document.fail(glob, quote(glob.text) + " is not a pattern that can be used here");
    }
  }
  if (const yaml::Node* rules = root.find("rules")) {
    for (const yaml::Field& rule : rules->fields()) {
      settings.rules.push_back(read_rule_setting(document, rule));
    }
  }
  if (const yaml::Node* site = root.find("site")) {
    settings.site = read_site_settings(document, *site);
    if (const yaml::Node* logo = site->find("logo")) settings.site.logo = existing(*logo, false);
  }
  if (const yaml::Node* words = root.find("words")) {
    read_words(settings, document, *words,
               [&](const yaml::Node& path) { return existing(path, false); });
  }
  return settings;
}

}  // namespace qbank::bank
