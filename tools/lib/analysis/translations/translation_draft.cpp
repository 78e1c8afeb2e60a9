#include "analysis/translations/translation_draft.h"

#include <nlohmann/json.hpp>

#include "import/question_yaml.h"
#include "model/fields.h"
#include "model/identity.h"
#include "report/places.h"
#include "support/edit.h"
#include "yaml/writer.h"

namespace qbank::analysis {
namespace {

constexpr std::string_view kDraftAdvice =
    "# Write your translation over each text, and keep the options in their order.\n"
    "# Drafts are not exported. Delete the line 'status: draft' when it is ready.\n";

// `way` leads from the new file's folder to the original's.
void redirect_images(Text& text, const Path& way, bool is_markdown) {
  std::vector<Edit> edits;
  for (const ImageUse& use : text.images) {
    Span span = use.reference;
    if (is_markdown && text.value[span.begin] == '<') span = {span.begin + 1, span.end - 1};
    const Path start = is_markdown ? Path(report::path_to_uri(way.string())) : way;
    const Path path = start / text.value.substr(span.begin, span.end - span.begin);
    edits.push_back({span, path.lexically_normal().string()});
  }
  text.value = apply_edits(text.value, std::move(edits));
  text.images.clear();
}

}  // namespace

std::string translation_draft(const Question& original, const DraftRequest& request) {
  importing::Entry entry;
  Question& draft = entry.question = original;
  draft.pinned_id.value = request.id;
  draft.status = Status::kDraft;
  draft.credit.language = request.language;
  draft.translation = {{original.id()}, {revision_of(original)}};
  // It inherits the first three, and the others speak of the original alone.
  draft.places.assign(1, {});
  draft.tags.clear();
  draft.difficulty.clear();
  draft.review = {};
  draft.meta.clear();
  const Path way = request.original_folder.lexically_relative(request.folder);
  for_each_text(draft,
                [&](FieldRef ref, Text& text) { redirect_images(text, way, is_prose(ref.field)); });
  return std::string(kDraftAdvice) +
         yaml::yaml_document(importing::file_fields_of(entry, {}, &Image::key));
}

}  // namespace qbank::analysis
