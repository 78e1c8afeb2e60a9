#include "import/records/documents.h"

#include <nlohmann/json.hpp>

#include "bank/blueprint_file.h"
#include "model/bundle_file.h"
#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/regex.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using Media = std::map<std::string, std::string>;

void add_image(Media& media, const std::string& name, const Json& entry) {
  const auto encoded = entry.find("base64");
  if (encoded == entry.end() || !encoded->is_string() || media.contains(name)) return;
  std::optional<std::string> bytes = from_base64(encoded->get_ref<const std::string&>());
  // An image is named by its digest, so a damaged one can be told, and counts as missing.
  if (bytes && name.starts_with(sha256_hex(*bytes))) media[name] = std::move(*bytes);
}

void attach_media(Item& item, const Media& media) {
  const auto take = [&](const std::string& name) {
    if (const auto found = media.find(name); found != media.end()) item.images.insert(*found);
  };
  for (const Exhibit& exhibit : item.exhibits) take(exhibit.image.value);
  for_each_item_prose(item, [&](const Text& prose, bool may_be_inline) {
    for (const auto& image :
         markdown::find_images(prose.value, layout_of(prose.value, may_be_inline))) {
      take(image.url);
    }
  });
}

// Digests are computed anew, so anything else in their place would be lost unseen.
void take_down_odd_digest(Ledger& ledger, const Json& holder, const char* name,
                          const SourceLocation& origin) {
  const auto found = holder.find(name);
  if (found == holder.end() || !found->is_string()) return;
  const auto& text = found->get_ref<const std::string&>();
  if (text.find_first_not_of("0123456789abcdef") == std::string::npos) return;
  ledger.aside(origin, text, "a damaged digest, which is computed anew");
}

// Each field is decoded as it stands or else refused, so only what is refused needs the ledger.
void add_bundled(Reading& reading, const Json& json, const SourceLocation& origin,
                 std::string_view rest_of_file) {
  DecodedQuestion decoded = question_from_json(json);
  if (decoded.error.empty() && !decoded.blank_field.empty()) {
    decoded.error = quote(decoded.blank_field) + " has no text";
  }
  // To import the rest would lose that field.
  if (!decoded.unknown_field.empty()) {
    decoded.error =
        quote(decoded.unknown_field) + " is not a field that this release of qbank knows";
  }
  if (decoded.error.empty()) {
    reading.items.push_back(exported_item(std::move(decoded.question), origin));
    take_down_odd_digest(reading.ledger, json, "hash", origin);
    take_down_odd_digest(reading.ledger, json, "revision", origin);
    for (const Json& option : json.at("options"))
      take_down_odd_digest(reading.ledger, option, "id", origin);
  } else {
    reading.ledger.add(origin, json.is_discarded()
                                   ? rest_of_file.substr(0, line_end(rest_of_file, 0))
                                   : dump_json(json));
    reading.skips.push_back({Skip::Kind::kUnreadable, origin, std::move(decoded.error)});
  }
}

void add_exams(Reading& reading, const Json& exams, const std::string& path) {
  for (const Json& exam : exams) {
    Blueprints read;
    bank::add_blueprint(read, Source(path, dump_json(exam)));
    if (read.back().problems.empty()) {
      reading.exams.push_back(read.back().exam);
    } else {
      reading.ledger.add({path}, dump_json(exam));
      reading.skips.push_back({Skip::Kind::kUnreadable,
                               {path},
                               "an exam is damaged: " + read.back().problems[0].message});
    }
  }
}

}  // namespace

bool is_bundle(const Input& input) {
  // Another program's file may have a schema_version too, and "hash" as an option.
  static const RE2 kIdentity(R"re("(?:hash|digest)"\s*:)re");
  // One that is cut off early has only its start to show.
  static const RE2 kStart(R"re(^\s*\{\s*"schema_version"\s*:\s*1\s*,\s*"digest"\s*:)re");
  return partial_match(input.text, kStart) ||
         (looks_like_bundle(input.text) && partial_match(input.text, kIdentity));
}

Reading read_bundle(const Input& input) {
  const Source source(input.path, input.text);
  Reading reading;
  Media media;
  Json rest;
  try {
    rest = read_bundle_file(
        source,
        [&](const Json& json, std::size_t at) {
          add_bundled(reading, json, {input.path, source.position(at).line, {}, at},
                      source.text().substr(at));
        },
        [&](const std::string& name, const Json& entry) { add_image(media, name, entry); });
  } catch (const BrokenBundle& error) {
    throw Unreadable(error.reason);
  }
  for (const auto& field : rest.items()) {
    if (is_listed(field.key(), "schema_version digest exams retired questions media")) continue;
    reading.ledger.aside({input.path}, field.key() + ": " + dump_json(field.value()),
                         "a field that this release of qbank does not know");
  }
  take_down_odd_digest(reading.ledger, rest, "digest", {input.path});
  for (Item& item : reading.items) attach_media(item, media);
  add_exams(reading, rest["exams"], input.path);
  for (const Json& id : rest["retired"]) {
    if (id.is_string()) reading.retired.push_back(id);
  }
  return reading;
}

}  // namespace qbank::importing
