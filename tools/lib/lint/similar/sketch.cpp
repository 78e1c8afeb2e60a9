#include "lint/similar/sketch.h"

#include "lint/similar/vocabulary.h"
#include "model/image.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

// Images go by the names that they have in a bundle, so that a bank and its bundle compare equal.
std::string with_image_keys(const Text& text) { return replace_images(text, &Image::key); }

void add_part(Sketch& sketch, WordList& list, const Text& text, bool correct) {
  const std::size_t begin = list.text.size();
  if (text.images.empty()) {
    append_words(text.value, list);
  } else {
    append_words(with_image_keys(text), list);
  }
  // An option such as ";" has no words, and is still not ":".
  const std::uint64_t hash = list.text.size() == begin
                                 ? hash_of_code(text.value)
                                 : Words{std::string_view(list.text).substr(begin), {}}.hash();
  sketch.parts.push_back({hash, static_cast<std::uint32_t>(list.text.size()),
                          static_cast<std::uint32_t>(list.kinds.size()), correct});
}

// Where the parentheses stand, and the spaces in inline code.
std::uint64_t hash_of_notation(std::string_view text) {
  std::uint64_t hash = 0;
  for (std::size_t open = text.find('('); open != std::string_view::npos;) {
    const std::size_t next = text.find('(', open + 1);
    const std::string_view group = text.substr(open, next - open);
    WordList list;
    append_words(group.substr(0, group.find(')')), list);
    hash = mix_hash(hash, list.words().hash());
    open = next;
  }
  if (!contains(text, "`")) return hash;
  const std::vector<std::string_view> pieces = split(text, '`');
  for (std::size_t i = 1; i < pieces.size(); i += 2) hash = mix_hash(hash, hash_of_code(pieces[i]));
  return hash;
}

std::uint64_t hash_of_key(const Sketch& sketch) {
  std::uint64_t sum = 0;
  for (std::size_t part = 1; part < sketch.parts.size(); ++part) {
    if (!sketch.parts[part].correct) continue;
    for (Words words = sketch.words(part); !words.empty();) {
      std::string_view word = words.take_last().text;
      if (is_common_word(word)) continue;
      if (word.size() > 3 && word.ends_with('s')) word.remove_suffix(1);
      sum += std::hash<std::string_view>()(word);
    }
  }
  return sum == 0 ? 0 : mix_hash(sum, sketch.exhibits);
}

}  // namespace

Words Sketch::words(std::size_t part) const {
  const Part before = part == 0 ? Part() : parts[part - 1];
  const Words all = list.words();
  return {all.text.substr(before.text_end, parts[part].text_end - before.text_end),
          all.kinds.substr(before.kinds_end, parts[part].kinds_end - before.kinds_end)};
}

std::uint64_t Sketch::hash_of_options() const {
  std::uint64_t sum = 0;
  for (std::size_t i = 1; i < parts.size(); ++i) sum += parts[i].hash;
  return sum;
}

std::shared_ptr<const Sketch> sketch_of(const Question& question, const bank::Validity& validity) {
  // A draft with room to spare, so that the sketch itself is allocated at its final size.
  constexpr std::size_t kUsualBytes = 1000;
  WordList list;
  list.text.reserve(kUsualBytes);
  list.kinds.reserve(kUsualBytes / 4);
  auto sketch = std::make_shared<Sketch>();
  sketch->parts.reserve(question.options.size() + 1);
  add_part(*sketch, list, question.stem, false);
  for (const Option& option : question.options) {
    add_part(*sketch, list, option.text, option.correct);
  }
  sketch->list = list;
  for (const Exhibit& exhibit : question.exhibits) {
    const std::string content =
        exhibit.image.empty() ? exhibit.text.value : with_image_keys(exhibit.image);
    sketch->exhibits = mix_hash(sketch->exhibits, hash_of_code(content));
  }
  sketch->notation = hash_of_notation(question.stem.value);
  sketch->key = hash_of_key(*sketch);
  sketch->has_key = bank::has_usable_key(question, validity);
  return sketch;
}

}  // namespace qbank::lint
