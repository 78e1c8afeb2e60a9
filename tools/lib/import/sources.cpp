#include "import/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bank/images.h"
#include "import/common/typed_labels.h"
#include "import/damage.h"
#include "model/text.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/table.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A folder of zips, or a zip of them, is common; anything deeper is not.
constexpr int kMaxZipDepth = 2;

struct Member {
  std::shared_ptr<const Package> package;
  std::string name;
  bool named = false;  // By the user, who must hear of it if it is in no format.
  int zip_depth = 0;
};

// A manifest stands for all that lies beside and below it.
std::vector<Member> members_of(const std::shared_ptr<const Package>& package, int zip_depth) {
  const std::vector<std::string> names = package->names();
  std::map<std::string, std::string> manifests;
  for (const std::string& name : names) {
    const std::size_t base = name.rfind('/') + 1;
    if (ascii_lower(name.substr(base)) == "imsmanifest.xml") manifests[name.substr(0, base)] = name;
  }
  std::vector<Member> members;
  for (const std::string& name : names) {
    auto manifest = manifests.find("");
    for (std::size_t slash = name.find('/');
         manifest == manifests.end() && slash != std::string::npos;
         slash = name.find('/', slash + 1)) {
      manifest = manifests.find(name.substr(0, slash + 1));
    }
    const bool is_covered = manifest != manifests.end() && manifest->second != name;
    if (!is_covered && !has_image_extension(name)) {
      members.push_back({package, name, false, zip_depth});
    }
  }
  return members;
}

void attach_named_image(Item& item, const Input& input, const std::string& path) {
  if (path.empty() || is_remote_image(path) || item.images.contains(path)) return;
  try {
    if (auto bytes = input.package->read(name_beside(input.name, replace_all(path, "\\", "/")))) {
      item.images.emplace(path, std::move(*bytes));
    }
  } catch (const Unreadable& error) {
    item.remarks.push_back(fmt::format("the image {}: {}", path, error.what()));
  }
}

void attach_images_beside(Item& item, const Input& input) {
  for (const Exhibit& exhibit : item.exhibits) {
    attach_named_image(item, input, clean_text(exhibit.image.value));
  }
  for_each_item_prose(item, [&](const Text& prose, bool may_be_inline) {
    if (!prose.markdown || !contains(prose.value, "![")) return;
    const std::string text = clean_text(prose.value);
    for (const markdown::MarkdownImage& image :
         markdown::find_images(text, layout_of(text, may_be_inline))) {
      attach_named_image(item, input, path_of_url(image.url));
    }
  });
}

SourceFile unreadable_file(const std::string& path, std::string reason,
                           Skip::Kind kind = Skip::Kind::kUnreadable) {
  SourceFile file{path, {}, {}};
  file.reading.skips.push_back({kind, {path}, std::move(reason)});
  return file;
}

SourceFile passed_over(const std::string& path, const std::string& reason) {
  SourceFile file{path, {}, {}};
  file.reading.notices.push_back({{path}, "passed over: " + reason});
  return file;
}

bool has_items(const SourceFile& file) {
  const Reading& reading = file.reading;
  return !reading.items.empty() || !reading.skips.empty() || !reading.exams.empty() ||
         !reading.retired.empty();
}

bool has_known_extension(std::string_view name) {
  return has_extension_among(name, ".zip") ||
         std::ranges::any_of(import_formats(), [&](const ImportFormat& format) {
           return has_extension_among(name, format.extensions);
         });
}

// These are zips too, but their parts are of no use one by one.
void refuse_zipped_document(const Package& archive) {
  const std::vector<std::string> names = archive.names();
  if (is_one_of("content.xml", names) && is_one_of("mimetype", names)) {
    throw Unreadable("it is an OpenDocument file; save it as .docx first");
  }
  if (is_one_of("collection.anki2", names) || is_one_of("collection.anki21", names)) {
    throw Unreadable("it is an Anki deck, whose cards cannot be imported");
  }
}

class SourceReader {
 public:
  explicit SourceReader(const SourceRequest& request) : request_(request) {}

  std::vector<SourceFile> read(const Member& member) const {
    const std::string path = member.package->path_of(member.name);
    try {
      const std::optional<Input> input = load_input(member.package, member.name, request_.encoding);
      if (!input) return {passed_over(path, "it is a link that leads elsewhere")};
      std::vector<SourceFile> files = read_loaded(*input, member);
      if (member.named && std::none_of(files.begin(), files.end(), has_items)) {
        if (files.empty() || files.back().path != path) files.push_back({path, {}, {}});
        files.back().reading.skips.push_back(
            {Skip::Kind::kUnreadable, {path}, "no question was found in it"});
      }
      return files;
    } catch (const Unreadable& error) {
      const bool matters = member.named || has_known_extension(member.name);
      return {matters ? unreadable_file(path, error.what()) : passed_over(path, error.what())};
    } catch (const Error& error) {
      return {unreadable_file(path, error.what(), Skip::Kind::kUnclear)};
    }
  }

 private:
  std::vector<SourceFile> read_loaded(const Input& input, const Member& member) const {
    const ImportFormat* format = detect_format(input);
    if (input.archive && format == nullptr) return read_zip(input, member);
    if (!request_.format.empty() && !input.archive) {
      const ImportFormat& wanted = row_named(import_formats(), request_.format);
      // A folder's licence or notes are not in the format, whatever the flag says.
      const bool applies = member.named || wanted.detect(input) != Match::kNo;
      format = applies ? &wanted : nullptr;
    }
    if (format == nullptr && !member.named) {
      return {passed_over(input.path, "it is in no format that is being read")};
    }
    if (format == nullptr) {
      throw Unreadable(
          is_blank(input.text)
              ? "the file is empty"
              : "it is in no format that qimport knows; if it is, say which with --format");
    }
    std::vector<SourceFile> files;
    files.push_back({input.path, format->name, format->read(input, request_.options)});
    Reading& reading = files[0].reading;
    for (Item& item : reading.items) attach_images_beside(item, input);
    drop_stem_numbers(reading.items);
    files[0].left_out = reconcile(reading);
    doubt_damaged_items(reading.items);
    if (!input.encoding_note.empty()) {
      reading.notices.push_back({{input.path}, input.encoding_note});
    }
    return files;
  }

  std::vector<SourceFile> read_zip(const Input& input, const Member& zip) const {
    if (zip.zip_depth == kMaxZipDepth) {
      throw Unreadable("it is a zip within a zip within a zip; unpack the outer one first");
    }
    refuse_zipped_document(*input.archive);
    std::vector<SourceFile> files;
    for (const Member& member : members_of(input.archive, zip.zip_depth + 1)) {
      for (SourceFile& file : read(member)) files.push_back(std::move(file));
    }
    return files;
  }

  const SourceRequest& request_;
};

std::vector<Member> members_named(const std::string& argument) {
  const Path path(argument);
  if (!exists(path)) {
    const std::error_code error = status_of(path).error;
    throw Error(argument + ": " +
                (error != std::errc::no_such_file_or_directory
                     ? error.message()
                     : "there is no such file or folder"));
  }
  if (is_folder(path)) {
    std::vector<Member> members = members_of(open_folder(path), 0);
    if (members.empty()) throw Error(argument + ": the folder has no file to import");
    return members;
  }
  // A link that the user names is meant to be followed.
  const Path file = link_status_of(path).kind == FileKind::kLink ? real_path(path) : path;
  return {{open_folder(file.parent_path()), file.filename(), true}};
}

bool is_unclear(const SourceFile& file) {
  return std::ranges::any_of(file.reading.skips,
                             [](const Skip& skip) { return skip.kind == Skip::Kind::kUnclear; });
}

// With nothing else to import, the questions about a flag are all that there is to say.
void stop_if_unclear(const std::vector<SourceFile>& files) {
  std::string questions;
  for (const SourceFile& file : files) {
    for (const Skip& skip : file.reading.skips) {
      if (skip.kind != Skip::Kind::kUnclear) continue;
      questions += (questions.empty() ? "" : "\n") + to_string(skip.origin) + ": " + skip.reason;
    }
  }
  if (!questions.empty()) throw Error(questions);
}

void require_used(const FieldMapping& mapping, const std::vector<SourceFile>& files) {
  const auto uses = [&](const SourceFile& file) {
    return file.reading.used_map.contains(mapping.entry);
  };
  if (std::ranges::any_of(files, uses)) return;
  throw Error(fmt::format("--map {}: no sheet, record or front matter here has {}", mapping.entry,
                          quote(mapping.column)));
}

}  // namespace

std::vector<SourceFile> read_sources(SourceRequest request, const ShowProgress& show) {
  SharedBases bases;
  request.options.shared_bases = &bases;
  request.options.map = parse_field_map(request.map);
  std::vector<Member> members;
  for (const std::string& argument : request.paths) {
    for (Member& member : members_named(argument)) members.push_back(std::move(member));
  }
  const SourceReader reader(request);
  std::vector<std::vector<SourceFile>> read(members.size());
  work_through("reading files", members.size(), show,
               [&](std::size_t i) { read[i] = reader.read(members[i]); });
  // What one file leaves open, the others of its layout may have shown.
  const bool is_shared = bases.close();
  for (std::size_t i = 0; is_shared && i < members.size(); ++i) {
    if (std::ranges::any_of(read[i], is_unclear)) read[i] = reader.read(members[i]);
  }
  std::vector<SourceFile> files;
  for (std::vector<SourceFile>& some : read) std::ranges::move(some, std::back_inserter(files));
  if (std::ranges::all_of(files, [](const auto& file) { return file.reading.items.empty(); })) {
    stop_if_unclear(files);
  } else {
    for (const FieldMapping& mapping : request.options.map) require_used(mapping, files);
  }
  return files;
}

}  // namespace qbank::importing
