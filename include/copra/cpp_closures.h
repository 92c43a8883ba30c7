/** @file
 *  What lets a lambda with captures be a callback in C++17: `copra::function`, `copra::step`, and the code that hands
 *  them to the engine. cpp.h has the defs and the overloads that take them.
 *
 *  It needs nothing of the C++ library but `new` and `delete`. */
#ifndef COPRA_CPP_CLOSURES_H
#define COPRA_CPP_CLOSURES_H
#ifdef __cplusplus

#include "action.h"

#ifdef _MSC_VER
extern "C" long __cdecl _InterlockedExchangeAdd(long volatile *, long);
#pragma intrinsic(_InterlockedExchangeAdd)
#endif

namespace copra {
namespace detail {

/* Returns what the count was before. It is atomic because cop_engine_post() takes a function from any thread. */
inline long add_to(long &count, long amount) noexcept {
#ifdef _MSC_VER
    return _InterlockedExchangeAdd(&count, amount);
#else
    return __atomic_fetch_add(&count, amount, __ATOMIC_ACQ_REL);
#endif
}

/* A value of any type, which is destroyed with the last copy of this. */
class shared {
  public:
    shared() noexcept = default;
    shared(const shared &other) noexcept : held(other.held) {
        if (held) {
            add_to(held->users, 1);
        }
    }
    shared(shared &&other) noexcept : held(other.held) {
        other.held = nullptr;
    }
    shared &operator=(shared other) noexcept {
        header *old = held;
        held = other.held;
        other.held = old;
        return *this;
    }
    ~shared() {
        if (held && add_to(held->users, -1) == 1) {
            held->destroy(held);
        }
    }

    template <class T> static shared make(T value) {
        shared made;
        made.held = new block<T>(static_cast<T &&>(value));
        return made;
    }
    bool is_empty() const noexcept {
        return !held;
    }
    template <class T> T *get() const noexcept {
        return __builtin_addressof(static_cast<block<T> *>(held)->value);
    }

  private:
    struct header {
        long users;
        void (*destroy)(header *) noexcept;
    };
    template <class T> struct block : header {
        explicit block(T &&from) : header{1, destroy_block}, value(static_cast<T &&>(from)) {
        }
        static void destroy_block(header *self) noexcept {
            delete static_cast<block *>(self);
        }
        T value;
    };
    header *held = nullptr;
};

template <class T> T &&any() noexcept;

/* Calls with the arguments, or else with none. */
template <class F, class... Arguments> auto invoke(int, F &fn, Arguments... arguments) -> decltype(fn(arguments...)) {
    return fn(arguments...);
}
template <class F, class... Arguments> auto invoke(long, F &fn, Arguments...) -> decltype(fn()) {
    return fn();
}

template <class F> bool is_null(const F &) noexcept {
    return false;
}
template <class F> bool is_null(F *const &fn) noexcept {
    return !fn;
}

} // namespace detail

template <class Signature> class function;

/* A callback: anything that can be called with these arguments, or with none. It need not be copyable, since copies of
 * the function share it. An exception that leaves it ends the program, and never unwinds through the engine. */
template <class Result, class... Arguments> class function<Result(Arguments...)> {
  public:
    function() noexcept = default;
    function(decltype(nullptr)) noexcept {
    }
    template <class F, class = decltype(detail::invoke(0, detail::any<F &>(), detail::any<Arguments>()...))>
    function(F fn) {
        if (!detail::is_null(fn)) {
            closure = detail::shared::make(static_cast<F &&>(fn));
            run = run_closure<F>;
        }
    }

    explicit operator bool() const noexcept {
        return !closure.is_empty();
    }
    Result operator()(Arguments... arguments) const {
        return run(closure, arguments...);
    }

    /* The C callback for a `user` that points to a `User`, in which `find` finds the function. */
    template <class User, const function &(*find)(const User &)>
    static Result call_from_c(Arguments... arguments, void *user) noexcept {
        return find(*static_cast<User *>(user))(arguments...);
    }

  private:
    template <class F> static Result run_closure(const detail::shared &fn, Arguments... arguments) {
        return static_cast<Result>(detail::invoke(0, *fn.get<F>(), arguments...));
    }

    detail::shared closure;
    Result (*run)(const detail::shared &, Arguments...) = nullptr;
};

/* A step that may own a closure. An action or a clip that is made from it shares the closure for as long as it lives.
 * It does not convert to a cop_step, which would leave the closure with no owner. */
struct step {
    step(const cop_step &from = {}, const detail::shared &owned = {}) noexcept : plain(from), closure(owned) {
    }
    cop_step plain;
    detail::shared closure;
};

namespace detail {

template <class T> const T &itself(const T &value) {
    return value;
}
template <class Def, class F, F Def::*field> const F &field_of(const Def &def) {
    return def.*field;
}

/* The C callback for a `user` that points to `fn`, or null if that is empty. */
template <class F> auto callback(const F &fn) noexcept {
    return fn ? &F::template call_from_c<F, itself<F>> : nullptr;
}

/* The same for a `user` that points to `def`. The last parameter only names the field's type. */
template <auto field, class Def, class F> auto callback(const Def &, const F &fn) noexcept {
    return fn ? &F::template call_from_c<Def, field_of<Def, F, field>> : nullptr;
}

/* The cop_drop_fn for a `user` that points to the `User` in a `Whole`. */
template <class User, class Whole = User> void drop(void *user) noexcept {
    delete static_cast<Whole *>(static_cast<User *>(user));
}

template <class T> class array {
  public:
    explicit array(size_t count) : items(count > 0 ? new T[count]() : nullptr) {
    }
    array(const array &) = delete;
    array &operator=(const array &) = delete;
    ~array() {
        delete[] items;
    }
    T *const items;
};

/* A table of functions, together with the C table that must last as long as the node. */
template <class Kind, class Table> struct with_table : Kind { Table table; };

/* A menu or a dialog. Its items all get the one `user`, so `choice` tells which of them was pressed. */
template <class Def, class Item, int32_t (*choice)(cop_node)> struct with_items : Def {
    with_items(const Def &def, const Item *from, size_t count) : Def(def), copies(from ? count : 0) {
        for (size_t i = 0; from && i < count; i++) {
            copies.items[i] = from[i];
        }
    }
    static void press(cop_node button, void *user) noexcept {
        auto *self = static_cast<with_items *>(static_cast<Def *>(user));
        self->copies.items[choice(self->node)].on_press(button);
    }
    array<Item> copies;
    cop_node node{};
};

/* Steps that own closures can run with a C def too. cpp.h has the overload for its twin. */
inline cop_action_def give_action_def(const cop_action_def &def) noexcept {
    return def;
}

/* Steps as the engine takes them, and their closures, until a def takes those over. */
template <class Def> class step_list {
  public:
    step_list(const step *steps, size_t count) : plain(steps ? count : 0), kept(new closures(steps ? count : 0)) {
        for (size_t i = 0; steps && i < count; i++) {
            plain.items[i] = steps[i].plain;
            kept->list.items[i] = steps[i].closure;
        }
    }
    ~step_list() {
        delete kept;
    }

    const cop_step *data() const noexcept {
        return plain.items;
    }
    /* Gives a def that does what `def` does, and owns the closures too. */
    Def owned_by(Def def) noexcept {
        kept->def = def;
        forward_finish(def);
        def.user = kept;
        def.drop = drop<closures>;
        kept = nullptr;
        return def;
    }

  private:
    struct closures {
        explicit closures(size_t count) : list(count) {
        }
        ~closures() {
            if (def.drop) {
                def.drop(def.user);
            }
        }
        array<shared> list;
        Def def{};
    };

    static void forward_finish(cop_clip_def &) noexcept {
    }
    static void forward_finish(cop_action_def &def) noexcept {
        if (def.on_finish) {
            def.on_finish = [](cop_node node, void *user) noexcept {
                const Def &given = static_cast<closures *>(user)->def;
                given.on_finish(node, given.user);
            };
        }
    }

    array<cop_step> plain;
    closures *kept;
};

} // namespace detail
} // namespace copra

#endif
#endif
