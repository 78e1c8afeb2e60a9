#include "bank/credit.h"

#include "bank/text.h"
#include "yaml/node.h"

namespace qbank {

Credit read_credit(const Node& map, const Credit& defaults) {
  const auto text_or = [&](std::string_view key, const std::string& fallback) {
    const std::string text = clean_text(map.text_at(key));
    return text.empty() ? fallback : text;
  };
  Credit credit{defaults.author, text_or("language", defaults.language),
                text_or("origin", defaults.origin), text_or("license", defaults.license)};
  const Node* author = map.find("author");
  if (author != nullptr && !author->is_empty()) {
    credit.author = {clean_text(author->is_map() ? author->text_at("name") : author->text),
                     clean_text(author->text_at("credentials")),
                     clean_text(author->text_at("role"))};
  }
  return credit;
}

}  // namespace qbank
