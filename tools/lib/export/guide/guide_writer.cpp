#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>
#include <mutex>

#include "export/common/media.h"
#include "export/format.h"
#include "formats/guide_layout.h"
#include "formats/labels.h"
#include "formats/parallel_text.h"
#include "formats/sections.h"
#include "markdown/portable_markdown.h"
#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/position_letter.h"

namespace qbank::exporting {
namespace {

// The link definitions that end the guide. Thread-safe.
class GuideImages {
 public:
  // Empty for an image that is not one of the text's files.
  std::string label(const Text& text, std::string_view key, std::string_view title) {
    for (const ImageUse& use : text.images) {
      if (use.image->key() != key) continue;
      std::string name = std::string(formats::guide::kImageLabel) +
                         short_digest(use.image->sha256 + std::string(title));
      const std::lock_guard lock(mutex_);
      images_.try_emplace(name, use.image.get(), title);
      return name;
    }
    return {};
  }

  std::string definitions() const {
    std::string lines;
    for (const auto& [name, use] : images_) {
      const auto& [image, title] = use;
      lines += fmt::format("[{}]: {}\n", name, markdown::portable_target(data_url(*image), title));
    }
    return lines;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::pair<const Image*, std::string>> images_;  // With their titles.
};

std::string guide_words(std::string_view text) {
  return markdown::portable_plain(formats::on_one_spaced_line(text), markdown::Layout::kInline);
}

// A last `#` would close the heading.
std::string heading_words(std::string_view text) {
  std::string words = guide_words(text);
  if (words.ends_with('#')) words.insert(words.size() - 1, "\\");
  return words;
}

std::string unusual_status(const Question& question) {
  return question.status == Status::kPublished ? "" : std::string(status_name(question.status));
}

std::string guide_byline(const Question& question) {
  const Author& author = question.credit.author;
  const std::vector<std::pair<std::string_view, std::string>> fields = {
      {"Id", question.id()},
      {"Status", unusual_status(question)},
      {"Difficulty", question.difficulty},
      {"Objective", question.places[0].objective.value},
      {"Tags", fmt::format("{}", fmt::join(question.tags, ", "))},
      {"Author", author.name + (author.credentials.empty() ? "" : ", ") + author.credentials},
      {"Licence", question.credit.license}};
  std::string line;
  for (const auto& [name, value] : fields) {
    if (!value.empty()) line.append(line.empty() ? "" : " · ").append(name) += ": " + value;
  }
  return "<sub>" + guide_words(line) + "</sub>";
}

// What qimport needs, and a reader does not.
std::string guide_details(const Question& question) {
  const Credit& credit = question.credit;
  const Place& place = question.places[0];
  const std::vector<std::pair<const char*, std::string>> fields = {
      {"id", question.id()},
      {"type", question.multiple ? "multiple" : ""},
      {"markup", question.plain ? "plain" : ""},
      {"shuffle", question.shuffle ? "" : "no"},
      {"pins", formats::letters_with(question, &Option::pin)},
      {"written_order", formats::written_order(question)},
      {"exam", place.exam.value},
      {"domain", place.domain.value},
      {"objective", place.objective.value},
      {"difficulty", question.difficulty},
      {"language", credit.language},
      {"status", unusual_status(question)},
      {"author", credit.author.name},
      {"author_credentials", credit.author.credentials},
      {"author_role", credit.author.role},
      {"origin", credit.origin},
      {"license", credit.license}};
  Json json;
  for (const auto& [name, value] : fields) {
    if (!value.empty()) json[name] = value;
  }
  if (!question.tags.empty()) json["tags"] = question.tags;
  if (question.places.size() > 1) json["also"] = further_places(question);
  return std::string(formats::guide::kDetails) + replace_all(dump_json(json), "--", "-\\u002d") +
         " -->";
}

std::string guide_reference(const Reference& reference) {
  const std::string title = markdown::portable_plain(formats::on_one_spaced_line(reference.title),
                                                     markdown::Layout::kBlocks);
  if (is_remote_image(reference.url)) {
    return fmt::format("[{}]({})", title.empty() ? guide_words(reference.url) : title,
                       markdown::portable_target(reference.url));
  }
  return reference.url.empty()
             ? title
             : title + (title.empty() ? "" : ": ") + markdown::portable_code_span(reference.url);
}

// `- **A.** text`. The text shares that line if it is a paragraph of one line.
std::string lettered_item(std::size_t index, std::string_view text, bool is_inline) {
  const bool right_to_left = text.starts_with(markdown::kRightToLeftMark);
  const bool is_one_paragraph =
      is_inline || (!contains(text, "\n") && markdown::as_portable_paragraph(text) == text);
  std::string item = "- ";
  if (right_to_left && is_one_paragraph) {
    item += markdown::kRightToLeftMark;
    text.remove_prefix(markdown::kRightToLeftMark.size());
  }
  item += fmt::format("**{}.**", position_letter(index));
  if (is_one_paragraph) return item.append(" ").append(text);
  item += '\n';
  for (const std::string_view line : split(text, '\n')) {
    item.append(line.empty() ? "\n" : "\n  ").append(line);
  }
  return item;
}

class GuideQuestion {
 public:
  GuideQuestion(const Question& question, GuideImages& images)
      : question_(question), images_(images) {}

  // All that follows its number.
  std::string write(bool answers) && {
    if (!question_.title.empty()) out_ = ": " + heading_words(question_.title.value);
    add(guide_byline(question_));
    if (question_.multiple) add(formats::guide::kChooseAll);
    add(guide_details(question_));
    for (const Exhibit& exhibit : question_.exhibits) add_exhibit(exhibit);
    if (!question_.exhibits.empty()) add(formats::guide::kStem);
    add(portable(question_.stem));
    add(lettered(&Option::text));
    if (answers) add_answer();
    return std::move(out_) + "\n\n";
  }

 private:
  void add(std::string_view block) {
    if (!block.empty()) out_.append("\n\n").append(block);
  }

  void add_under(std::string_view heading, std::string_view block) {
    if (!block.empty()) add(heading);
    add(block);
  }

  std::string portable(const Text& text) const {
    if (question_.plain) return markdown::portable_plain(text.value, text.layout);
    return markdown::portable_markdown(replace_images(text, &Image::key), text.layout,
                                       [&](std::string_view url, std::string_view title) {
                                         return images_.label(text, url, title);
                                       });
  }

  void add_exhibit(const Exhibit& exhibit) {
    add(formats::guide::kExhibit);
    if (exhibit.image.empty()) {
      add(markdown::portable_code_block(exhibit.text.value, exhibit.syntax.value));
    } else {
      const std::string url = replace_images(exhibit.image, &Image::key);
      const std::string label = images_.label(exhibit.image, url, {});
      add(markdown::portable_image_start(formats::on_one_spaced_line(exhibit.alt.value)) +
          (label.empty() ? '(' + markdown::portable_target(url) + ')' : '[' + label + ']'));
    }
    // A caption of one line is inline text, which must not start a block.
    const std::string caption = portable(exhibit.caption);
    add(exhibit.caption.layout == markdown::Layout::kInline
            ? markdown::as_portable_paragraph(caption)
            : caption);
  }

  std::string lettered(Text Option::*field) const {
    std::string list;
    for (std::size_t i = 0; i < question_.options.size(); ++i) {
      const Text& text = question_.options[i].*field;
      if (text.empty()) continue;
      list.append(list.empty() ? "" : "\n") +=
          lettered_item(i, portable(text), text.layout == markdown::Layout::kInline);
    }
    return list;
  }

  void add_answer() {
    add(std::string(formats::guide::kAnswer) + formats::letters_with(question_, &Option::correct));
    add(portable(question_.explanation));
    add_under(formats::guide::kRationales, lettered(&Option::rationale));
    add_under(formats::guide::kTrap, portable(question_.trap));
    std::string references;
    for (const Reference& reference : question_.references) {
      references.append(references.empty() ? "- " : "\n- ") += guide_reference(reference);
    }
    add_under(formats::guide::kReferences, references);
  }

  const Question& question_;
  GuideImages& images_;
  std::string out_;
};

std::string exam_heading(const formats::Section& section, bool is_alone) {
  if (section.exam.empty()) return is_alone ? "Study guide" : "General questions";
  return heading_words(section.exam == section.exam_title
                           ? section.exam
                           : fmt::format("{} ({})", section.exam_title, section.exam));
}

std::string write_guide(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::vector<formats::Section> sections = formats::sections_of(bundle);
  GuideImages images;
  std::string out;
  std::size_t written = 0;
  const formats::Section* previous = nullptr;
  for (const formats::Section& section : sections) {
    if (previous == nullptr || previous->exam != section.exam) {
      out += "# " + exam_heading(section, sections.back().exam.empty()) + "\n\n";
    }
    if (!section.domain.empty()) out += "## " + heading_words(section.domain_title) + "\n\n";
    formats::append_each(out, section.questions.size(), options.jobs, [&](std::size_t i) {
      return fmt::format("{}{}{}", formats::guide::kQuestion, written + i + 1,
                         GuideQuestion(*section.questions[i], images).write(options.answers));
    });
    written += section.questions.size();
    previous = &section;
  }
  out += images.definitions();
  if (out.ends_with("\n\n")) out.pop_back();
  return out;
}

}  // namespace

extern const ExportFormat kMarkdownFormat = {
    .name = "markdown",
    .title = "Markdown",
    .audience = Audience::kReader,
    .carries = Features::all_but(
        {Feature::kControlCodes, Feature::kTranslation, Feature::kReview, Feature::kMeta}),
    .write = write_guide};

}  // namespace qbank::exporting
