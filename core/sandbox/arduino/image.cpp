#include "image.h"

#include "imports.h"
#include "nativecode.h"

extern "C" {
#include <b64/cdecode.h>
}
#include <elf.h>

#include <algorithm>
#include <cstring>

namespace snake {
namespace {

std::string fromBase64(std::string_view text)
{
    base64_decodestate state;
    base64_init_decodestate(&state);
    std::string bytes(text.size() + 1, '\0');
    bytes.resize(base64_decode_block(text.data(), int(text.size()), bytes.data(), &state));
    return bytes;
}

/// Empty if the file does not hold them all.
template <typename T>
std::vector<T> recordsAt(std::string_view file, std::size_t offset, std::size_t count)
{
    if (count == 0 || offset > file.size() || count > (file.size() - offset) / sizeof(T))
        return {};
    std::vector<T> records(count);
    std::memcpy(records.data(), file.data() + offset, count * sizeof(T));
    return records;
}

template <typename T>
std::vector<T> recordsOf(std::string_view file, const Elf64_Shdr &section)
{
    return recordsAt<T>(file, section.sh_offset, section.sh_size / sizeof(T));
}

bool fitsImage(std::size_t offset, std::size_t size)
{
    return offset <= memory::image().size() && size <= memory::image().size() - offset;
}

} // namespace

Image::Image(std::string_view base64)
{
    if (!load(fromBase64(base64)) && m_fault.name.empty())
        m_fault.name = "crashed";
}

bool Image::load(std::string_view file)
{
    const auto headers = recordsAt<Elf64_Ehdr>(file, 0, 1);
    const memory::Bytes image = memory::image();
    if (headers.empty() || !file.starts_with(ELFMAG) || !protectMemory(image, Access::Write))
        return false;
    const Elf64_Ehdr &header = headers.front();

    for (const auto &segment : recordsAt<Elf64_Phdr>(file, header.e_phoff, header.e_phnum)) {
        if (segment.p_type != PT_LOAD)
            continue;
        if (!fitsImage(segment.p_vaddr, std::max(segment.p_memsz, segment.p_filesz))) {
            m_fault.name = "sketch-too-large";
            return false;
        }
        const memory::Bytes place = image.subspan(segment.p_vaddr, segment.p_memsz);
        std::ranges::fill(place, std::byte());
        std::ranges::copy(recordsAt<std::byte>(file, segment.p_offset, segment.p_filesz),
                          place.begin());
        if (segment.p_flags & PF_W)
            m_data = place;
    }
    if (m_data.empty() || !fitsImage(header.e_entry, sizeof *m_sketch) || !relocate(file))
        return false;
    m_sketch = reinterpret_cast<const snake_school::Sketch *>(&image[header.e_entry]);
    m_pristine.assign(m_data.begin(), m_data.end());

    __builtin___clear_cache(reinterpret_cast<char *>(image.data()),
                            reinterpret_cast<char *>(m_data.data()));
    return protectMemory(image, Access::None)
           && protectMemory({image.data(), m_data.data()}, Access::Run)
           && protectMemory(m_data, Access::Write);
}

/// Every relocation that such a file has is an address plus a number, on x86-64 and on ARM64.
bool Image::relocate(std::string_view file)
{
    const auto header = recordsAt<Elf64_Ehdr>(file, 0, 1).front();
    const auto sections = recordsAt<Elf64_Shdr>(file, header.e_shoff, header.e_shnum);
    const auto table = std::ranges::find(sections, Elf64_Word(SHT_DYNSYM), &Elf64_Shdr::sh_type);
    if (table == sections.end() || table->sh_link >= sections.size())
        return false;
    const auto symbols = recordsOf<Elf64_Sym>(file, *table);
    auto names = recordsOf<char>(file, sections[table->sh_link]);
    names.push_back(0);
    std::byte *const base = memory::image().data();

    for (const Elf64_Shdr &section : sections) {
        if (section.sh_type == SHT_INIT_ARRAY && fitsImage(section.sh_addr, section.sh_size))
            m_constructors = {reinterpret_cast<snake_school::Action *>(base + section.sh_addr),
                              section.sh_size / sizeof(snake_school::Action)};
        if (section.sh_type != SHT_RELA)
            continue;
        for (const Elf64_Rela &relocation : recordsOf<Elf64_Rela>(file, section)) {
            const std::size_t index = ELF64_R_SYM(relocation.r_info);
            if (index >= symbols.size() || symbols[index].st_name >= names.size()
                || !fitsImage(relocation.r_offset, sizeof(std::uintptr_t)))
                return false;
            const Elf64_Sym &symbol = symbols[index];
            const bool isImport = index != 0 && symbol.st_shndx == SHN_UNDEF;
            std::uintptr_t address = isImport
                                         ? addressOfImport(&names[symbol.st_name])
                                         : reinterpret_cast<std::uintptr_t>(base) + symbol.st_value;
            if (address == 0) {
                m_fault = {"unsupported", &names[symbol.st_name]};
                return false;
            }
            address += relocation.r_addend;
            if (ELF64_R_TYPE(relocation.r_info) != 0)
                std::memcpy(base + relocation.r_offset, &address, sizeof address);
        }
    }
    return true;
}

void Image::restore() const
{
    std::ranges::copy(m_pristine, m_data.begin());
}

void Image::runConstructors() const
{
    for (const snake_school::Action constructor : m_constructors)
        constructor();
}

} // namespace snake
