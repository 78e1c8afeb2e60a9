#include <fmt/core.h>
#include <re2/re2.h>

#include <memory>

#include "bank/images.h"
#include "lint/rules/checks.h"
#include "text/ascii.h"
#include "text/error.h"
#include "text/input_limits.h"
#include "text/wording.h"

namespace qbank {
namespace {

std::string_view wording_for(const Image& image, std::string_view reference) {
  if (image.fault == Image::Fault::kOutside) return "outside";
  if (image.fault == Image::Fault::kUnreadable) return "unreadable";
  if (image.fault == Image::Fault::kNotImage) return "not-an-image";
  if (reference.starts_with("data:")) return "embedded";
  if (contains(reference, "\\")) return "backslash";
  return image.detail.empty() ? "" : "misspelt";
}

// Matches any of the option's patterns, in any letter case.
std::shared_ptr<const RE2> any_pattern(const Rule& rule, const std::string& option) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  std::string all = "[^\\x00-\\x{10FFFF}]";
  for (const std::string& pattern : rule.texts(option)) {
    if (const RE2 alone(pattern, options); !alone.ok()) {
      throw Error(fmt::format("{}: the pattern {} cannot be used: {}",
                              rule.options.at(option).where, quote(pattern), alone.error()));
    }
    all += "|(?:" + pattern + ")";
  }
  return std::make_shared<RE2>(all, options);
}

bool shows_something(const Question& question) {
  if (!question.exhibits.empty() || !question.trusts("exhibits")) return true;
  // Plain text has no code blocks, but lines of its own serve as one.
  if (question.plain) return contains(question.stem.value, "\n");
  return has_figure(question.stem.value) ||
         std::any_of(question.options.begin(), question.options.end(), [](const Option& option) {
           return !find_images(option.text.value, option.text.layout).empty();
         });
}

}  // namespace

void check_missing_file(const Inspection& inspection) {
  for_each_image(inspection.question, [&](const Text& text, const ImageUse& use) {
    const Image& image = *use.image;
    if (image.found() || image.fault == Image::Fault::kTooLarge) return;
    const std::string_view reference = use.reference.in(text.value);
    inspection.report(text, use.reference, {{"image", quote(reference)}, {"detail", image.detail}},
                      wording_for(image, reference));
  });
}

void check_image_size(const Inspection& inspection) {
  for_each_image(inspection.question, [&](const Text& text, const ImageUse& use) {
    if (use.image->fault != Image::Fault::kTooLarge) return;
    inspection.report(text, use.reference,
                      {{"image", quote(use.reference.in(text.value))},
                       {"megabytes", std::to_string(kMaxImageBytes / kMegabyte)}},
                      "image");
  });
}

Check make_missing_exhibit(const Rule& rule) {
  return [phrases = any_pattern(rule, "phrases")](const Inspection& inspection) {
    const std::string& stem = inspection.question.stem.value;
    re2::StringPiece phrase;
    if (!phrases->Match(stem, 0, stem.size(), RE2::UNANCHORED, &phrase, 1) ||
        shows_something(inspection.question)) {
      return;
    }
    const auto begin = static_cast<std::size_t>(phrase.data() - stem.data());
    inspection.report(inspection.question.stem, {begin, begin + phrase.size()},
                      {{"phrase", quote({phrase.data(), phrase.size()})}});
  };
}

}  // namespace qbank
