#include "bank/settings.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bank/submodules.h"
#include "model/text.h"
#include "schema/document.h"
#include "schema/schema.h"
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
  return settings;
}

}  // namespace qbank::bank
