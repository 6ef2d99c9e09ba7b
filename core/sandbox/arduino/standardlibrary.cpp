#include "clock.h"
#include "imports.h"

#include <list>
#include <map>
#include <unordered_map>

namespace snake {
namespace {

/// These only link nodes or do arithmetic, in memory that the sketch hands them. The names are
/// libstdc++'s on Linux, and its structures are the same on Windows.
Imports containerImports()
{
    using Node = std::_Rb_tree_node_base;
    using Link = std::__detail::_List_node_base;
    using Policy = std::__detail::_Prime_rehash_policy;
    const auto next = [](Node *node) { return std::_Rb_tree_increment(node); };
    const auto previous = [](Node *node) { return std::_Rb_tree_decrement(node); };
    return {
        {"_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base", next},
        {"_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base", next},
        {"_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base", previous},
        {"_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base", previous},
        {"_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_",
         Named<std::_Rb_tree_insert_and_rebalance>()},
        {"_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_",
         Named<std::_Rb_tree_rebalance_for_erase>()},
        {"_ZNSt8__detail15_List_node_base4swapERS0_S1_", Named<Link::swap>()},
        {"_ZNSt8__detail15_List_node_base7_M_hookEPS0_",
         [](Link *link, Link *before) { link->_M_hook(before); }},
        {"_ZNSt8__detail15_List_node_base9_M_unhookEv", [](Link *link) { link->_M_unhook(); }},
        {"_ZNSt8__detail15_List_node_base10_M_reverseEv", [](Link *link) { link->_M_reverse(); }},
        {"_ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_",
         [](Link *link, Link *first, Link *last) { link->_M_transfer(first, last); }},
        {"_ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm",
         [](const Policy *policy, std::size_t least) { return policy->_M_next_bkt(least); }},
        {"_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm",
         [](const Policy *policy, std::size_t buckets, std::size_t items, std::size_t added) {
             return policy->_M_need_rehash(buckets, items, added);
         }},
        {"_ZSt11_Hash_bytesPKvmm", Named<std::_Hash_bytes>()},
    };
}

} // namespace

std::uintptr_t addressInStandardLibrary(std::string_view name)
{
    const auto has = [&](std::string_view part) { return name.find(part) != name.npos; };
    if (has("__glibcxx_assert_fail") || has("__throw_out_of_range"))
        return Import([] { clock::fail("outside-array"); }).address;
    if (has("__throw_length_error") || has("__throw_bad_a"))
        return Import([] { clock::fail("memory"); }).address;
    if (has("__throw_") || name == "abort" || name == "_ZSt9terminatev")
        return Import([] { clock::fail("bad-address"); }).address;

    static const Imports imports = containerImports();
    const auto found = imports.find(name);
    return found == imports.end() ? 0 : found->second.address;
}

} // namespace snake
