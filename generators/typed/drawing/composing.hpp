#pragma once

// RapidCheck composes the parts: `mapcat` lets a part depend on those before it, and `container`
// repeats one. Its `exec` is not safe on two threads, and its ranges scale with the size, so the
// leaves draw from a seed of their own.
//
// Each of these splits the seed, so their arrangement decides which input a seed gives, and stored
// test sets rely on that.

#include <rapidcheck.h>

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// Null where no value was found. RapidCheck copies what it hands on, so it is given a pointer.
using Drawn = std::shared_ptr<Datum>;
using DrawnGen = rc::Gen<Drawn>;

inline Drawn held(Datum datum) { return std::make_shared<Datum>(std::move(datum)); }
inline DrawnGen just(Drawn drawn) { return rc::gen::just(std::move(drawn)); }

inline Drawn value_from(const DrawnGen& gen, const rc::Random& source) {
  return gen(source, rc::kNominalSize).value();
}

// Has its value as soon as it has its source, where RapidCheck's own wait until it is asked for.
template <typename Make>
DrawnGen at_once(Make make) {
  return [make = std::move(make)](const rc::Random& source, int /*size*/) {
    return rc::shrinkable::just(make(source));
  };
}

template <typename Make>
DrawnGen from_seed(Make make) {
  return at_once([make = std::move(make)](rc::Random source) -> Drawn {
    Random random(source.next());
    std::optional<Datum> made = make(random);
    return made ? held(std::move(*made)) : nullptr;
  });
}

// One type for every continuation, so that RapidCheck's templates are built once.
inline DrawnGen after(DrawnGen first, std::function<DrawnGen(const Drawn&)> next) {
  return rc::gen::mapcat(std::move(first), std::move(next));
}

// Goes on only from a value.
template <typename Next>
DrawnGen then(DrawnGen first, Next next) {
  return after(std::move(first), [next = std::move(next)](const Drawn& drawn) {
    return drawn ? next(drawn) : just(nullptr);
  });
}

inline DrawnGen several(std::size_t count, const DrawnGen& item) {
  return rc::gen::map(rc::gen::container<std::vector<Drawn>>(count, item),
                      [](const std::vector<Drawn>& items) -> Drawn {
                        Datum list = Datum::of({});
                        list.items.reserve(items.size());
                        for (const Drawn& one : items) {
                          if (!one) return nullptr;
                          list.items.push_back(std::move(*one));
                        }
                        return held(std::move(list));
                      });
}

}  // namespace golfjudge::typed
