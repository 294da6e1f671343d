import { chooseLanguage, language, languageName, LANGUAGES, t } from ".";

export function LanguageChoice() {
  return (
    <div class="row" role="group" aria-label={t("language")}>
      {LANGUAGES.map((tag) => (
        <button
          key={tag}
          lang={tag}
          class={`button ${tag === language ? "" : "quiet"}`}
          aria-pressed={tag === language}
          onClick={() => chooseLanguage(tag)}
        >
          {languageName(tag)}
        </button>
      ))}
    </div>
  );
}
