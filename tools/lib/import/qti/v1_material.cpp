#include "import/moodle/parts.h"
#include "import/qti/v1.h"
#include "support/ascii.h"
#include "support/escaped.h"
#include "support/word_list.h"

namespace qbank::importing::qti {
namespace {

constexpr std::size_t kMaxAddressBytes = 512;
constexpr std::string_view kHoldersOfBareText = "response_label material solutionhint";

// The indent of a text that starts on a line of its own belongs to the XML.
std::string without_xml_indent(std::string_view text) {
  const std::size_t end = trim_end(text).size();
  if (contains(text.substr(end), "\n")) text = text.substr(0, end);
  if (!text.starts_with('\n')) return std::string(text);
  const std::string_view indent = text.substr(0, text.find_first_not_of(" \t", 1));
  return replace_all(text, indent, "\n").substr(1);
}

void add_text(pugi::xml_node element, Content& content) {
  const std::string address = escaped(trim(attribute_of(element, "uri")));
  const std::string text = text_of(element);
  if (!address.empty()) content.add_html("<object data=\"" + address + "\"></object>");
  if (!first_element(element).empty()) return content.add_html(inner_html(element));

  // Blackboard's attribute is `type`, and its SMART_TEXT may be either.
  const std::string type =
      ascii_lower(attribute_of(element, "texttype")) + ascii_lower(attribute_of(element, "type"));
  if (contains(type, "html") || (!contains(type, "plain") && holds_real_html(text))) {
    content.add_html(text);
  } else {
    content.add_plain(without_xml_indent(text));
  }
}

void add_media(pugi::xml_node element, Content& content) {
  const bool is_image = local_name(element) == "matimage";
  std::string address(trim(attribute_of(element, "uri")));
  if (const std::string data(trim(text_of(element))); is_image && !data.empty()) {
    const std::string_view type = attribute_of(element, "imagtype");
    address = "data:" + std::string(type.empty() ? "image/jpeg" : type) + ";base64," + data;
  }
  if (address.empty()) address = attribute_of(element, "entityref");
  if (address.empty()) address = attribute_of(element, "linkrefid");
  // Blackboard writes an empty place for a file into every block.
  if (address.empty() && trim(text_of(element)).empty()) return;
  address = escaped(address);
  // ILIAS shows an image by its label, and gives the file after the text.
  if (is_image && !address.starts_with("data:") && address.size() <= kMaxAddressBytes &&
      content.resolve_image(attribute_of(element, "label"), address)) {
    return;
  }
  content.add_html(is_image ? "<img src=\"" + address + "\">"
                            : "<object data=\"" + address + "\"></object>");
}

void add_material(pugi::xml_node parent, Content& content) {
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view name = local_name(node);
    if (!is_element(node)) {
      const std::string_view text = trim(node.value());
      if (text.empty() || !is_listed(local_name(parent), kHoldersOfBareText)) continue;
      holds_real_html(text) ? content.add_html(text) : content.add_plain(text);
    } else if (is_listed(name, "mattext matemtext mat_formattedtext")) {
      add_text(node, content);
    } else if (name == "matbreak") {
      content.add_plain("\n");
    } else if (is_listed(name,
                         "matimage mataudio matvideo matapplet matapplication matref "
                         "material_ref")) {
      add_media(node, content);
    } else if (!is_listed(name, "response_label altmaterial qticomment")) {
      if (name == "material") content.end_paragraph();
      add_material(node, content);
    }
  }
}

}  // namespace

Content read_material(pugi::xml_node element) {
  Content content;
  add_material(element, content);
  return content;
}

}  // namespace qbank::importing::qti
