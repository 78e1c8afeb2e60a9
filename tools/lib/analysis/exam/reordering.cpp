#include "analysis/exam/reordering.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "analysis/exam/option_order.h"
#include "lint/numbers.h"

namespace qbank::analysis {
namespace {

// Forms further apart than this are not handed to neighbours.
constexpr std::size_t kNeighbourForms = 8;
constexpr int kReorderingRounds = 150;
constexpr int kKeySamples = 24;  // For several keys, which have too many placings to try.

constexpr long long kSameNumberCost = 1'000'000'000'000;
constexpr long long kSameKeyCost = 100'000;
constexpr long long kDisorderCost = 5000;  // For numbers or dates that stood in order.
constexpr long long kCrowdingCost = 60;    // For each key that a letter has above its share.
constexpr long long kSameLetterCost = 7;

// Where the keys could stand. The first is where they do.
std::vector<OptionMask> key_placings(const Question& question, SeededRandom& random) {
  const OptionMask keys = question.key_mask();
  const OptionMask movable = question.movable_mask();
  std::vector<OptionMask> places;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if ((movable & option_bit(i)) != 0) places.push_back(option_bit(i));
  }
  std::vector<OptionMask> placings{keys};
  const auto add = [&](OptionMask moved) {
    const OptionMask placing = (keys & ~movable) | moved;
    if (std::ranges::find(placings, placing) == placings.end()) placings.push_back(placing);
  };
  const auto moving = static_cast<std::size_t>(std::popcount(keys & movable));
  if (moving == 1) std::ranges::for_each(places, add);
  for (int sample = 0; moving > 1 && sample < kKeySamples; ++sample) {
    random.shuffle(places);
    OptionMask moved = 0;
    for (std::size_t i = 0; i < moving; ++i) moved |= places[i];
    add(moved);
  }
  return placings;
}

// Takes a question that clashes off the form with some other one, and puts them back in the best
// way, as long as that is no worse.
class Reordering {
 public:
  Reordering(const std::vector<Question>& questions, std::span<const ExamForm> earlier,
             SeededRandom& random)
      : random_(random), items_(questions.size()) {
    std::map<std::string_view, std::size_t> by_id;
    for (std::size_t i = 0; i < questions.size(); ++i) {
      by_id[questions[i].id()] = i;
      items_[i] = {key_placings(questions[i], random),
                   lint::number_order(questions[i]) == lint::NumberOrder::kOrdered};
      seats_.push_back({i, questions[i].key_mask()});
      // A letter that few questions have gets few keys, or else it would give them away.
      const std::span letters = std::span(crowding_).first(questions[i].options.size());
      const long long share = kCrowdingCost * std::popcount(seats_[i].keys) / std::ssize(letters);
      for (long long& crowding : letters) crowding -= share;
    }
    for (const ExamForm& form : earlier.last(std::min(earlier.size(), kNeighbourForms))) {
      Neighbour& neighbour = neighbours_.emplace_back();
      neighbour.keys_of_items.resize(items_.size());
      for (const Question& question : form.questions) {
        const Seat& seat =
            neighbour.seats.emplace_back(Seat{by_id.at(question.id()), question.key_mask()});
        neighbour.keys_of_items[seat.item] = seat.keys;
      }
    }
    for (std::size_t at = 0; at < seats_.size(); ++at) put(at, seats_[at]);
  }

  void improve(bool keeps_order) {
    for (int round = 0; round < kReorderingRounds; ++round) {
      for (std::size_t at = 0; at < seats_.size(); ++at) {
        if (!clashes(at, keeps_order)) continue;
        const std::size_t other = random_.below(seats_.size());
        if (other != at) try_pair(at, other, !keeps_order && random_.below(4) != 0);
        take(at);
        put_best(at, seats_[at].item);
      }
    }
  }

  void apply_to(std::vector<Question>& questions) const {
    std::vector<Question> ordered;
    ordered.reserve(questions.size());
    for (const Seat& seat : seats_) {
      Question& question = ordered.emplace_back(std::move(questions[seat.item]));
      move_keys(question, question.movable_mask(), seat.keys);
    }
    questions = std::move(ordered);
  }

 private:
  struct Item {
    std::vector<OptionMask> placings;
    bool is_in_order = false;
  };
  struct Seat {
    std::size_t item = 0;
    OptionMask keys = 0;
  };
  struct Neighbour {
    std::vector<Seat> seats;
    std::vector<OptionMask> keys_of_items;
    long long agreements = 0;
  };

  bool is_disordered(Seat seat) const {
    return items_[seat.item].is_in_order && seat.keys != items_[seat.item].placings[0];
  }

  bool clashes(std::size_t at, bool keeps_order) const {
    const Seat seat = seats_[at];
    for (OptionMask rest = seat.keys; rest != 0; rest &= rest - 1) {
      if (crowding_[static_cast<std::size_t>(std::countr_zero(rest))] >= kCrowdingCost) return true;
    }
    return is_disordered(seat) || std::ranges::any_of(neighbours_, [&](const Neighbour& other) {
             return other.seats[at].keys == seat.keys ||
                    other.keys_of_items[seat.item] == seat.keys ||
                    (!keeps_order && other.seats[at].item == seat.item);
           });
  }

  // What it adds to the rest of the form. Each agreement with one form costs more than the last,
  // so that those which cannot be avoided are shared out, and no two keys come out alike.
  long long cost_of(std::size_t at, Seat seat) const {
    long long cost = is_disordered(seat) ? kDisorderCost : 0;
    for (const Neighbour& other : neighbours_) {
      if (other.seats[at].item == seat.item) cost += kSameNumberCost;
      if (other.seats[at].keys == seat.keys) cost += kSameKeyCost * (other.agreements + 1);
      if (other.keys_of_items[seat.item] == seat.keys) cost += kSameLetterCost;
    }
    for (OptionMask rest = seat.keys; rest != 0; rest &= rest - 1) {
      cost += crowding_[static_cast<std::size_t>(std::countr_zero(rest))];
    }
    return cost;
  }

  void count(std::size_t at, int step) {
    const OptionMask keys = seats_[at].keys;
    for (Neighbour& other : neighbours_)
      other.agreements += other.seats[at].keys == keys ? step : 0;
    for (OptionMask rest = keys; rest != 0; rest &= rest - 1) {
      crowding_[static_cast<std::size_t>(std::countr_zero(rest))] += kCrowdingCost * step;
    }
  }

  void put(std::size_t at, Seat seat) {
    seats_[at] = seat;
    count(at, 1);
  }

  // These two return the cost of what they took or put.
  long long take(std::size_t at) {
    count(at, -1);
    return cost_of(at, seats_[at]);
  }

  long long put_best(std::size_t at, std::size_t item) {
    const std::vector<OptionMask>& placings = items_[item].placings;
    const std::size_t start = random_.below(placings.size());  // So that ties favour no letter.
    Seat best;
    long long least = 0;
    for (std::size_t i = 0; i < placings.size(); ++i) {
      const Seat seat{item, placings[(start + i) % placings.size()]};
      const long long cost = cost_of(at, seat);
      if (i > 0 && cost >= least) continue;
      best = seat;
      least = cost;
    }
    put(at, best);
    return least;
  }

  void try_pair(std::size_t a, std::size_t b, bool swaps) {
    const std::array old{seats_[a], seats_[b]};
    long long gain = take(a);
    gain += take(b);
    gain -= put_best(a, old[swaps ? 1 : 0].item);
    gain -= put_best(b, old[swaps ? 0 : 1].item);
    if (gain >= 0) return;
    count(a, -1);
    count(b, -1);
    put(a, old[0]);
    put(b, old[1]);
  }

  SeededRandom& random_;
  std::vector<Item> items_;
  std::vector<Seat> seats_;  // In printed order.
  std::vector<Neighbour> neighbours_;
  std::array<long long, kMaxOptions> crowding_{};
};

}  // namespace

void set_apart(std::vector<Question>& questions, std::span<const ExamForm> earlier,
               bool keeps_order, SeededRandom& random) {
  Reordering reordering(questions, earlier, random);
  reordering.improve(keeps_order);
  reordering.apply_to(questions);
}

}  // namespace qbank::analysis
