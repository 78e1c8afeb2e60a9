#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bank/images.h"
#include "bank/source_map.h"
#include "bank/validity.h"
#include "model/blueprint.h"
#include "model/question.h"
#include "support/source.h"
#include "yaml/reader.h"

namespace qbank::schema {
class Schema;
}

namespace qbank::bank {

// What a question file's meaning depends on, besides its own text.
struct FileContext {
  std::string folder;
  std::string image_boundary;
  const Blueprint* nearest_blueprint = nullptr;
  const Blueprints* blueprints = nullptr;
  const schema::Schema* extra_schema = nullptr;
  ImageStore* images = nullptr;
};

// A question, and beside it what its file says about it.
struct LoadedQuestion {
  Question question;
  SourceMap map;
  Validity validity = {};
  std::vector<Problem> problems = {};

  // Whether YAML dropped part of the text.
  bool lost_part_of(FieldRef text) const;
};

struct ImageLookup {
  std::string path;  // From the file's folder.
  std::shared_ptr<const Image> image;
};

struct QuestionFile {
  std::unique_ptr<const Source> source;  // On the heap, because the tree points into it.
  yaml::YamlFile tree;
  std::vector<LoadedQuestion> questions = {};
  std::vector<Problem> problems = {};  // Those that belong to no one question.
  std::vector<ImageLookup> images = {};
};

// Reads every question that can be read, however broken the others are. For a file of a bank, a
// Loader supplies the context.
QuestionFile read_question_file(Source source, const FileContext& context);

// The first two steps of that, for those who need only the nodes.
yaml::YamlFile read_question_yaml(const Source& source);
std::vector<const yaml::Node*> question_nodes(const yaml::YamlFile& file);

// For other programs' files, where a null may hold a place in a list.
yaml::YamlFile read_question_yaml_with_nulls(const Source& source);

}  // namespace qbank::bank
