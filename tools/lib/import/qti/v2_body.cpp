#include <algorithm>
#include <utility>

#include "bank/images.h"
#include "import/common/lms.h"
#include "import/moodle/parts.h"
#include "import/qti/v2.h"
#include "support/ascii.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::importing::qti {
namespace {

// With the limit on a text, this bounds what an item can grow to.
constexpr std::size_t kMaxPassages = 16;

// A passage names its images from its own folder.
void rebase_images(pugi::xml_node passage, std::string_view address) {
  for (const auto& [tag, name] : {std::pair("img", "src"), std::pair("object", "data")}) {
    for (const pugi::xml_node image : descendants_named(passage, tag)) {
      pugi::xml_attribute path = image.attribute(name);
      const std::string_view given = path.value();
      if (contains(given, ":") || given.starts_with('/')) continue;
      path.set_value(name_beside(address, given).c_str());
    }
  }
}

// Makes `reference` a `div` that holds the passage, and says whether that could be read.
bool fill_with_passage(pugi::xml_node reference, const std::string& address, const Source& source) {
  if (is_remote_image(address)) return false;
  const std::string bytes = source.files.read(source.name, address).value_or("");
  if (bytes.size() > kMaxTextBytes || find_invalid_utf8(bytes)) return false;
  const XmlDocument document(with_lf(bytes));
  use_v2_names(document.root());
  const std::string_view root = local_name(document.root());
  // Any other XML is not meant to be shown.
  if (!is_listed(root, "assessmentStimulus html div p table blockquote section article")) {
    return false;
  }
  pugi::xml_node body = document.root();
  if (root == "assessmentStimulus") body = child_named(body, "stimulusBody");
  if (root == "html") body = child_named(body, "body");
  const auto is_choice = [](pugi::xml_node node) { return local_name(node).ends_with("Choice"); };
  if (body.empty() || !body.find_node(is_choice).empty()) return false;
  rebase_images(body, address);
  if (body != document.root()) body.set_name("div");
  reference.remove_children();
  reference.remove_attributes();
  reference.set_name("div");
  reference.append_copy(body);
  return true;
}

void insert_passages(pugi::xml_node element, const Source& source, Item& item) {
  pugi::xml_node body = child_named(element, "itemBody");
  const pugi::xml_node first = body.first_child();
  // Inner ones first, since an `include` may have another as its fallback.
  std::vector<pugi::xml_node> references = descendants_named(body, "include");
  std::reverse(references.begin(), references.end());
  for (const pugi::xml_node stimulus : children_named(element, "assessmentStimulusRef")) {
    references.push_back(body.insert_move_before(stimulus, first));
  }
  std::size_t count = 0;
  for (const pugi::xml_node reference : references) {
    const std::string address(attribute_of(reference, "href"));
    if (++count <= kMaxPassages && fill_with_passage(reference, address, source)) continue;
    item.doubts.add(Doubt::kContent,
                    "its passage " + quote(address) + " cannot be read; add it by hand");
    reference.parent().remove_child(reference);
  }
}

// Some programs wrap their editor's HTML in CDATA, which by the standard shows as typed. An option
// may well be about tags, so it proves that only if it is a whole paragraph.
bool is_wrapped_html(pugi::xml_node node) {
  const std::string_view text = trim(node.value());
  const std::string_view parent = local_name(node.parent());
  if (node.type() != pugi::node_cdata || is_listed(parent, "pre code")) return false;
  const bool is_whole = text.starts_with("<p") || text.starts_with("<div");
  return (is_whole || parent != "simpleChoice") && holds_real_html(text);
}

class BodyReader {
 public:
  explicit BodyReader(Item& item) : item_(item) {}

  Body read(pugi::xml_node element) && {
    cdata_is_html_ = !element.find_node(is_wrapped_html).empty();
    body_.question.stem.add_paragraph(content_of(child_named(element, "itemBody")));
    for (const pugi::xml_node modal : children_named(element, "modalFeedback"))
      take_feedback(modal);
    for (std::size_t i = 0; i < body_.triggers.size(); ++i) {
      std::optional<std::size_t>& option = body_.question.feedback[i].option;
      if (!option) option = find_choice(body_.question.choices, body_.triggers[i].value);
    }
    return std::move(body_);
  }

 private:
  void take_apart(pugi::xml_node parent) {
    for (pugi::xml_node next = parent.first_child(); !next.empty();) {
      const pugi::xml_node node = std::exchange(next, next.next_sibling());
      if (is_element(node) && take(node)) parent.remove_child(node);
    }
  }

  // The content of an element, less what has a place of its own.
  Content content_of(pugi::xml_node element) {
    take_apart(element);
    Content content;
    content.add_html(inner_html(element, cdata_is_html_));
    return content;
  }

  // Returns whether the element has no place in the text.
  bool take(pugi::xml_node node) {
    const std::string name(local_name(node));
    if (is_feedback(node)) {
      take_feedback(node);
    } else if (name == "simpleChoice" || name == "inlineChoice") {
      take_choice(node);
    } else if (name == "infoControl" || (name == "rubricBlock" && !is_for_candidate(node))) {
      content_of(node).keep_in_meta(name == "infoControl" ? "hint" : "rubric", item_);
    } else if (name == "printedVariable" || name == "include") {
      item_.doubts.add(Doubt::kContent, "a part of its text is filled in from elsewhere (" + name +
                                            "); add it by hand");
    } else if (!is_listed(name, "endAttemptInteraction stylesheet catalogInfo")) {
      take_apart(node);
      make_html(node, name);
      return false;
    }
    return true;
  }

  static void make_html(pugi::xml_node node, std::string_view name) {
    if (name == "inlineChoiceInteraction") {
      node.remove_children();
      node.text() = "____";
      node.set_name("span");
    } else if (is_listed(name, "choiceInteraction prompt rubricBlock contentBody")) {
      node.set_name("div");
    } else if (name == "pre" && attribute_of(node.parent(), "class") == "qbank-exhibit") {
      node.prepend_child(pugi::node_pcdata).set_value("\n");  // HTML drops a first line break.
    } else if (std::string_view(node.name()).starts_with("ssml:")) {
      node.set_name("span");  // Its `sub` is a way to say a word.
    }
  }

  void take_choice(pugi::xml_node node) {
    std::vector<Choice>& choices = body_.question.choices;
    const std::size_t index = choices.size();
    choices.push_back(
        {std::string(trim(attribute_of(node, "identifier"))), {}, says_true(node, "fixed")});
    choice_ = index;
    Content content = content_of(node);
    choices[index].content = std::move(content);
    choice_.reset();
  }

  void take_feedback(pugi::xml_node node) {
    constexpr std::size_t kMaxWordsOfHeading = 2;
    const std::string id(trim(attribute_of(node, "identifier")));
    const std::string variable(attribute_of(node, "outcomeIdentifier"));
    Feedback feedback{{}, choice_ ? Feedback::Role::kOption : role_of_name(id), choice_};
    // OLAT numbers its feedback, and says in the variable what it is for.
    if (feedback.role == Feedback::Role::kUnknown) feedback.role = role_of_name(variable);
    // A short title is a heading such as "Correct!", and TAO has one that it fills in itself.
    const std::string_view title = attribute_of(node, "title");
    if (words_of(title).size() > kMaxWordsOfHeading && title != "modal feedback title") {
      feedback.content.add_plain(title);
    } else {
      leave_out(item_, title, "the heading of a feedback");
    }
    feedback.content.add_paragraph(content_of(node));
    body_.question.feedback.push_back(std::move(feedback));
    body_.triggers.push_back({variable, id, attribute_of(node, "showHide") == "hide"});
  }

  Item& item_;
  Body body_;
  bool cdata_is_html_ = false;
  std::optional<std::size_t> choice_;  // Being read.
};

}  // namespace

Body read_body(pugi::xml_node element, const Source& source, Item& item) {
  insert_passages(element, source, item);
  return BodyReader(item).read(element);
}

bool is_feedback(pugi::xml_node element) {
  return is_listed(local_name(element), "feedbackInline feedbackBlock modalFeedback");
}

bool says_true(pugi::xml_node element, std::string_view name) {
  const std::string word = ascii_lower(trim(attribute_of(element, name)));
  return word == "true" || word == "1";
}

}  // namespace qbank::importing::qti
