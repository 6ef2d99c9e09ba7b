for (const locale of ["en", "en-GB", "de-DE", "nb-NO", "sv", "pl", "lv"]) {
    console.log([0, 999, 1234.5, -12345.6789, 1234567, 0.5].map(number => number.toLocaleString(locale)).join(" ; "));
    console.log((7.5).toLocaleString(locale, { minimumIntegerDigits: 2, minimumFractionDigits: 2 }));
    for (const date of [new Date(2025, 2, 4, 5, 6, 7), new Date(2025, 10, 24, 12, 0, 59)]) {
        console.log(date.toLocaleString(locale), date.toLocaleDateString(locale), date.toLocaleTimeString(locale));
    }
    const names = ["Øyvind", "Åse", "anna", "Zofia", "Łucja", "Lena", "Anna", "Ärla", "Česlavs", "Cora", "Dag", "Émile", "Eva", "Ola", "7B"]; // Versions of ICU differ on where Latvian puts ā.
    console.log(names.sort((a, b) => a.localeCompare(b, locale)).join());
}
console.log(["10A", "9B", "9a"].sort((a, b) => a.localeCompare(b, "en", { numeric: true })).join());
console.log("a".localeCompare("Á", "en", { sensitivity: "base" }), "a".localeCompare("a", "en"));
