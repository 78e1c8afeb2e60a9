#include <algorithm>

#include "bank/images.h"
#include "lint/rules/checks.h"
#include "text/ascii.h"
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

void check_missing_exhibit(const Inspection& inspection) {
  if (!inspection.matches.empty() && !shows_something(inspection.question)) {
    inspection.report(inspection.matches[0]);
  }
}

}  // namespace qbank
