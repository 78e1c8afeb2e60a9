#include "import/readers.h"

#include "bank/images.h"
#include "import/qti/collection.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/system/path.h"
#include "support/unicode.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

// A keyword may be given in several languages; the first is taken.
std::vector<std::string> keywords_of(pugi::xml_node resource) {
  std::vector<std::string> keywords;
  for (const pugi::xml_node keyword : descendants_named(resource, "keyword")) {
    const pugi::xml_node first = first_element(keyword);
    keywords.push_back(text_of(first.empty() ? keyword : first));
  }
  return keywords;
}

// Reads every item beside and below a manifest, whether it names the item's file or not.
class PackageReader {
 public:
  explicit PackageReader(const Input& manifest)
      : manifest_(manifest), files_(manifest, true), collection_(files_) {}

  Reading read() && {
    read_manifest();
    // In the manifest's order, and then what it forgot.
    for (const std::string& name : listed_) read_file(name);
    for (const std::string& name : files_.names()) read_file(name);
    const Reading& reading = collection_.reading();
    if (reading.items.empty() && reading.skips.empty()) {
      notice({manifest_.path}, "the package holds no questions");
    }
    return std::move(collection_).finish();
  }

 private:
  void notice(SourceLocation origin, std::string message) {
    collection_.reading().notices.push_back({std::move(origin), std::move(message)});
  }

  void skip(const std::string& name, std::string reason) {
    collection_.reading().skips.push_back(
        {Skip::Kind::kUnreadable, {manifest_.package->path_of(name)}, std::move(reason)});
  }

  std::optional<Input> load(const std::string& name) {
    try {
      return load_input(manifest_.package, name, manifest_.named_encoding);
    } catch (const Unreadable& error) {
      // Blackboard's .dat files hold anything.
      if (of_items_.contains(name) || !has_extension_among(name, ".dat")) skip(name, error.what());
      return std::nullopt;
    }
  }

  void read_manifest() {
    done_.insert(manifest_.name);
    const XmlDocument document(manifest_.text);
    if (const std::optional<XmlFault>& fault = document.fault()) {
      notice({manifest_.path, fault->line}, fault->message + "; the package was read without it");
    }
    for (const pugi::xml_node resource : descendants_named(document.root(), "resource")) {
      read_resource(resource, manifest_.name, {manifest_.path, document.line_of(resource)});
    }
  }

  void read_resource(pugi::xml_node resource, const std::string& from,
                     const SourceLocation& origin) {
    for (const pugi::xml_node file : children_named(resource, "file")) {
      if (const auto name = files_.name_at(from, attribute_of(file, "href"))) named_.insert(*name);
    }
    // Blackboard has an attribute of its own.
    std::string_view address = attribute_of(resource, "file");
    if (address.empty()) address = attribute_of(resource, "href");
    if (address.empty()) address = attribute_of(child_named(resource, "file"), "href");
    const std::optional<std::string> name = files_.name_at(from, address);
    if (name) named_.insert(*name);

    static const RE2 kItemsType(
        "(?i)qti_(?:xml|item|test|section|assessment)|x-bb-qti-(?:test|pool)");
    if (address.empty() || !partial_match(attribute_of(resource, "type"), kItemsType)) return;
    if (!name) return collection_.add_absent(name_beside(from, address), origin);
    listed_.push_back(*name);
    of_items_.insert(*name);
    collection_.add_tags(*name, keywords_of(resource));
  }

  // Canvas writes each quiz of a course twice, and leaves some types out of the standard copy.
  bool has_fuller_twin(const std::string& name) {
    const Path path(name);
    if (path.filename() != "assessment_qti.xml") return false;
    const std::string quiz = path.parent_path().filename();
    const auto twin = files_.name_at(name, "../non_cc_assessments/" + quiz + ".xml.qti");
    if (!twin) return false;
    try {
      const std::string text = manifest_.package->read(*twin).value_or("");
      return contains(text, "<item ") || contains(text, "<sourcebank_ref");
    } catch (const Unreadable&) {
      return false;  // It is reported in its own turn.
    }
  }

  void read_file(const std::string& name) {
    if (!done_.insert(name).second || has_fuller_twin(name)) return;
    const bool is_of_items = of_items_.contains(name);
    const bool may_be_qti = is_of_items || has_extension_among(name, ".xml .qti .dat");
    const std::optional<Input> file = may_be_qti ? load(name) : std::nullopt;
    if (may_be_qti && !file) return;
    if (file && qti::is_qti_root(xml_root_name(file->text))) {
      collection_.add_file(*file);
      if (!file->encoding_note.empty()) notice({file->path}, file->encoding_note);
    } else if (file && xml_root_name(file->text) == "POOL") {
      skip(name,
           "it is a pool in the format of Blackboard 6, which is not QTI; import it into "
           "Blackboard, and export it from there");
    } else if (file && is_of_items) {
      skip(name,
           is_blank(file->text) ? "the file is empty" : "the manifest calls it QTI, but it is not");
    } else if (!named_.contains(name) && !has_image_extension(name) &&
               !has_extension_among(name, ".xsd .dtd .css .dat") && !is_platform_file(name)) {
      notice({manifest_.package->path_of(name)},
             "passed over: it is no part of the QTI package; to import it, name it by itself");
    }
  }

  static bool is_platform_file(std::string_view name) {
    return contains(name, "course_settings/") || contains(name, "csfiles/") ||
           name.ends_with("assessment_meta.xml") || name.ends_with("imsmanifest.xml");
  }

  const Input& manifest_;
  qti::Files files_;
  qti::Collection collection_;
  std::vector<std::string> listed_;  // The files that the manifest calls QTI, in order.
  std::set<std::string> of_items_;   // The same.
  std::set<std::string> named_;      // All that it names.
  std::set<std::string> done_;
};

// By its name, since the files below it are left to it even when it is broken.
bool is_manifest(const Input& input) {
  return ascii_lower(input.name.substr(input.name.rfind('/') + 1)) == "imsmanifest.xml";
}

}  // namespace

Match detect_qti(const Input& input) {
  const std::string_view root = xml_root_name(input.text);
  if (is_manifest(input) || qti::is_qti_root(root)) return Match::kCertain;
  const bool is_part_of_v1 = is_listed(root, "item section assessment objectbank") &&
                             contains(input.text, "<presentation");
  // The settings of a Canvas quiz hold no items, but have the same root as Moodle's XML.
  const bool is_settings = root == "quiz" && contains(input.text, "canvas.instructure.com/xsd");
  return is_part_of_v1 || is_settings ? Match::kLikely : Match::kNo;
}

Reading read_qti(const Input& input, const ReadOptions& /*options*/) {
  if (is_manifest(input)) return PackageReader(input).read();
  const qti::Files files(input, false);
  qti::Collection collection(files);
  collection.add_file(input);
  return std::move(collection).finish();
}

}  // namespace qbank::importing
