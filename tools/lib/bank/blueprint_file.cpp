#include "bank/blueprint_file.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "bank/question_fields.h"
#include "model/old_names.h"
#include "schema/schema.h"
#include "support/ascii.h"
#include "support/unicode.h"
#include "support/wording.h"
#include "yaml/lost_text.h"
#include "yaml/nulls.h"
#include "yaml/reader.h"

namespace qbank::bank {
namespace {

constexpr auto kBlueprintTexts = std::to_array<std::string_view>({"title", "vendor", "license"});
constexpr auto kBlueprintFields =
    std::to_array<std::string_view>({"code", "version", "source", "questions", "minutes", "pass",
                                     "domains", "id", "weight", "objectives", "was", "defaults"});

// Three domains of 33.3 are meant as the whole.
constexpr double kWeightTolerance = 0.11;

Problem blueprint_fault(Span span, std::string message, std::string help) {
  return {Problem::Kind::kSchema, span, std::move(message), std::move(help)};
}

std::optional<double> number_at(const yaml::Node& map, std::string_view key) {
  const yaml::Node* value = map.find(key);
  return value != nullptr ? value->to_number() : std::nullopt;
}

Span span_at(const yaml::Node& map, std::string_view key) {
  const yaml::Node* value = map.find(key);
  return value != nullptr ? value->span : Span();
}

Topic read_topic(const yaml::Node& map) {
  Topic topic{clean_text(map.text_at("id")), clean_text(map.text_at("title"))};
  if (topic.title.empty()) topic.title = topic.id;
  for (const yaml::Node& old : map.items_at("was")) topic.was.push_back(clean_text(old.text));
  return topic;
}

Exam read_exam(const yaml::Node& map) {
  const auto text = [&](std::string_view key) { return clean_text(map.text_at(key)); };
  Exam exam{text("code"),
            text("title"),
            text("vendor"),
            text("version"),
            text("source"),
            number_at(map, "questions"),
            number_at(map, "minutes"),
            number_at(map, "pass"),
            {}};
  for (const yaml::Node& item : map.items_at("domains")) {
    Domain domain{read_topic(item), number_at(item, "weight"), {}};
    for (const yaml::Node& objective : item.items_at("objectives")) {
      domain.objectives.push_back(read_topic(objective));
    }
    exam.domains.push_back(std::move(domain));
  }
  return exam;
}

void check_unique_ids(std::span<const yaml::Node> topics, std::vector<Problem>& problems) {
  std::map<std::string, Span> seen;
  for (const yaml::Node& topic : topics) {
    const std::string id = clean_text(topic.text_at("id"));
    const Span span = span_at(topic, "id");
    const auto [first, is_new] = seen.emplace(fold_case(id), span);
    if (!is_new) {
      problems.push_back(blueprint_fault(span, "the id " + quote(id) + " is used twice",
                                         "give each an id of its own"));
      problems.back().related = first->second;
      problems.back().related_message = "first used here";
    }
    check_unique_ids(topic.items_at("objectives"), problems);
  }
}

// The names that lead to the topics of one list, or to an objective with its domain.
class TopicNames {
 public:
  void add_live(const std::string& name, const yaml::Node& topic, const yaml::Node& written) {
    names_.emplace(name, Use{&topic, written.span, true});
  }

  // A topic that has moved, or has its old id as its title, may list a name of its own.
  void add_old(const yaml::Node& topic, const yaml::Node& old, std::vector<Problem>& problems) {
    const std::string name = clean_text(old.text);
    const Use& first = names_.emplace(fold_case(name), Use{&topic, old.span}).first->second;
    if (first.topic == &topic) return;
    const std::string other = quote(first.topic->text_at("id"));
    problems.push_back(
        first.is_live
            ? blueprint_fault(
                  old.span,
                  fmt::format("{} cannot be an old name: it still names {}", quote(name), other),
                  "remove it from 'was', or remove or rename what it names")
            : blueprint_fault(old.span,
                              fmt::format("{} is already an old name of {}", quote(name), other),
                              "keep it where its questions should go"));
    problems.back().related = first.span;
    problems.back().related_message = first.is_live ? "in use here" : "first listed here";
  }

 private:
  struct Use {
    const yaml::Node* topic = nullptr;
    Span span;
    bool is_live = false;
  };

  std::map<std::string, Use> names_;
};

TopicNames live_names(std::span<const yaml::Node> topics) {
  TopicNames names;
  for (const char* field : {"id", "title"}) {
    for (const yaml::Node& topic : topics) {
      const yaml::Node* name = topic.find(field);
      if (name != nullptr) names.add_live(fold_case(clean_text(name->text)), topic, *name);
    }
  }
  return names;
}

void check_old_names(const yaml::Node& map, std::vector<Problem>& problems) {
  const std::span<const yaml::Node> domains = map.items_at("domains");
  TopicNames full_names;
  for (const yaml::Node& domain : domains) {
    for (const yaml::Node& objective : domain.items_at("objectives")) {
      full_names.add_live(full_name(read_topic(domain).id, read_topic(objective).id), objective,
                          *objective.find("id"));
    }
  }
  TopicNames of_domains = live_names(domains);
  for (const yaml::Node& domain : domains) {
    for (const yaml::Node& old : domain.items_at("was")) of_domains.add_old(domain, old, problems);
    TopicNames of_objectives = live_names(domain.items_at("objectives"));
    for (const yaml::Node& objective : domain.items_at("objectives")) {
      for (const yaml::Node& old : objective.items_at("was")) {
        const std::size_t earlier = problems.size();
        of_objectives.add_old(objective, old, problems);
        if (problems.size() == earlier && contains(old.text, "/")) {
          full_names.add_old(objective, old, problems);
        }
      }
    }
  }
}

void check_weights(const yaml::Node& map, std::vector<Problem>& problems) {
  double total = 0;
  bool any = false;
  const yaml::Node* without = nullptr;
  for (const yaml::Node& domain : map.items_at("domains")) {
    const auto weight = number_at(domain, "weight");
    total += weight.value_or(0);
    any |= weight.has_value();
    if (!weight && without == nullptr) without = domain.find("id");
  }
  if (any && without != nullptr) {
    problems.push_back(blueprint_fault(
        without->span, "the domain " + quote(without->text) + " has no weight, while others do",
        "give every domain a weight, or none"));
  } else if (any && std::abs(total - 100) > kWeightTolerance) {
    problems.push_back(blueprint_fault(map.field("domains")->key.span,
                                       fmt::format("the weights add up to {:g}, not 100", total),
                                       "give each domain its share of the exam in percent"));
  }
}

std::vector<std::vector<Location>> locate_topics(const yaml::Node& map, const Source& source) {
  std::vector<std::vector<Location>> locations;
  for (const yaml::Node& domain : map.items_at("domains")) {
    locations.push_back({source.locate(span_at(domain, "id"))});
    for (const yaml::Node& objective : domain.items_at("objectives")) {
      locations.back().push_back(source.locate(span_at(objective, "id")));
    }
  }
  return locations;
}

Blueprint read_blueprint(const Source& source) {
  Blueprint blueprint;
  yaml::YamlFile file = yaml::read_yaml(source, {kBlueprintTexts, kBlueprintFields});
  yaml::drop_json_nulls(source, file);
  std::vector<Problem>& problems = blueprint.problems = std::move(file.problems);
  std::erase_if(file.documents, [](const yaml::Node& document) { return document.is_empty(); });
  if (problems.empty() && file.documents.size() != 1) {
    problems.push_back(blueprint_fault(
        {}, file.documents.empty() ? "the blueprint is empty" : "this holds several documents",
        "describe one exam, with its code, title and domains"));
  }
  if (file.documents.size() != 1 || file.documents[0].broken) return blueprint;

  const yaml::Node& root = file.documents[0];
  for (schema::Violation& violation : schema::blueprint_schema().check(root, source.text())) {
    problems.push_back(std::move(violation.problem));
  }
  blueprint.readable = problems.empty();
  blueprint.exam = read_exam(root);
  blueprint.code_span = span_at(root, "code");
  blueprint.location = source.locate(blueprint.code_span);
  if (const yaml::Node* defaults = root.find("defaults"))
    blueprint.defaults = read_credit(*defaults, {});
  yaml::find_lost_texts(source.text(), file, root, kBlueprintTexts, problems);
  if (blueprint.readable) {
    check_unique_ids(root.items_at("domains"), problems);
    check_old_names(root, problems);
    check_weights(root, problems);
    blueprint.topic_locations = locate_topics(root, source);
  }
  return blueprint;
}

}  // namespace

void add_blueprint(Blueprints& blueprints, const Source& source) {
  Blueprint blueprint = read_blueprint(source);
  const Blueprint* earlier = find_blueprint(blueprint.exam.code, nullptr, blueprints);
  // A copy is how a subfolder gets other defaults.
  if (earlier != nullptr && earlier->readable && blueprint.readable &&
      earlier->exam != blueprint.exam) {
    blueprint.problems.push_back(
        blueprint_fault(blueprint.code_span,
                        fmt::format("{} describes the exam {} differently", earlier->location.path,
                                    quote(blueprint.exam.code)),
                        "keep one blueprint for each exam, or give this exam another code"));
  }
  blueprints.push_back(std::move(blueprint));
}

}  // namespace qbank::bank
