#pragma once

#include "memory.h"
#include "shim/host.h"

#include <string>
#include <vector>

namespace snake {

/// A compiled sketch: an ELF shared object that needs nothing but the board's own functions.
/// The system's loader would have to open a file, and would run the sketch's constructors.
class Image
{
public:
    /// Runs none of it.
    explicit Image(std::string_view base64);

    /// A fault's name in the protocol, and what it is about.
    struct Fault
    {
        std::string_view name;
        std::string subject;
    };
    /// Why it cannot run; no name if it can.
    [[nodiscard]] const Fault &fault() const { return m_fault; }

    /// Its variables, as they are now.
    [[nodiscard]] memory::Bytes data() const { return m_data; }
    [[nodiscard]] const snake_school::Sketch &sketch() const { return *m_sketch; }

    /// Makes every variable what it was when loaded.
    void restore() const;
    void runConstructors() const;

private:
    bool load(std::string_view file);
    bool relocate(std::string_view file);

    Fault m_fault;
    memory::Bytes m_data;
    std::vector<std::byte> m_pristine;
    std::span<const snake_school::Action> m_constructors;
    const snake_school::Sketch *m_sketch = nullptr;
};

} // namespace snake
