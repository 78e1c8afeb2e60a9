#include "bank/loader.h"

#include <utility>

namespace qbank::bank {

QuestionFile Loader::load(const BankFile& file) const { return load(file, workspace_.load(file)); }

QuestionFile Loader::load(const BankFile& file, std::string bytes) const {
  return load(file, Source(file.path, std::move(bytes)));
}

QuestionFile Loader::load(const BankFile& file, Source source) const {
  return read_question_file(std::move(source), context_of(file));
}

std::shared_ptr<const Image> Loader::find_image(const BankFile& file, std::string_view path) const {
  const FileContext context = context_of(file);
  return images_.find(context.folder, path, context.image_boundary);
}

FileContext Loader::context_of(const BankFile& file) const {
  return {std::string(folder_of(file.file)) + '/',
          file.image_boundary.empty() ? workspace_.root : file.image_boundary,
          file.blueprint,
          &workspace_.blueprints,
          workspace_.settings.schema.get(),
          &images_};
}

}  // namespace qbank::bank
