// Stands in for Windows' speech interface, of which Wine 8 has only stubs. It keeps to SAPI 5's
// documentation, and writes what it is asked to say to said.txt. A method that the game has no
// reason to call is null, so calling it ends the test.

#define INITGUID
#include <stdio.h>
#include <windows.h>
#include <sapi.h>

typedef struct {
    const void *methods;
    const wchar_t *name, *language;
} Token;

typedef struct {
    const void *methods;
    Token *token;
    long rate;
    DWORD ends_at;
} Voice;

typedef struct {
    const void *methods;
    Token *tokens;
    ULONG count;
} Category;

// Nothing is ever freed, and each object is asked only for its own interface.
static ULONG one(void *self) { return 1; }
static HRESULT itself(void *self, REFIID interface_id, void **out) { *out = self; return S_OK; }
#define UNKNOWN .QueryInterface = (void *)itself, .AddRef = (void *)one, .Release = (void *)one

static HRESULT open_key(Token *self, LPCWSTR name, void **out) {
    return wcscmp(name, L"Attributes") ? E_INVALIDARG : itself(self, NULL, out);
}

static HRESULT string_value(Token *self, LPCWSTR name, LPWSTR *out) {
    const wchar_t *value = wcscmp(name, L"Name") ? self->language : self->name;
    *out = wcscpy(CoTaskMemAlloc(2 * (wcslen(value) + 1)), value);
    return S_OK;
}

static const ISpObjectTokenVtbl TOKEN = {
    UNKNOWN, .OpenKey = (void *)open_key, .GetStringValue = (void *)string_value};
static Token desktop_voices[] = {{&TOKEN, L"Haruka", L"411"}, {&TOKEN, L"Zira", L"409;9"}};
static Token newer_voices[] = {{&TOKEN, L"Helena", L"C0A"}, {&TOKEN, L"Unplugged", L"407"}};

static HRESULT item(Category *self, ULONG index, void **out) {
    const HRESULT no_more_items = 0x80045039;
    return index < self->count ? itself(&self->tokens[index], NULL, out) : no_more_items;
}

static const IEnumSpObjectTokensVtbl TOKENS = {UNKNOWN, .Item = (void *)item};

static HRESULT set_id(Category *self, LPCWSTR id, BOOL create) {
    self->tokens = wcsstr(id, L"Speech_OneCore") ? newer_voices : desktop_voices;
    return S_OK;
}

static HRESULT list(Category *self, LPCWSTR required, LPCWSTR wanted, void **out) {
    *out = memcpy(malloc(sizeof *self), &(Category){&TOKENS, self->tokens, 2}, sizeof *self);
    return S_OK;
}

static const ISpObjectTokenCategoryVtbl CATEGORY = {
    UNKNOWN, .SetId = (void *)set_id, .EnumTokens = (void *)list};

static HRESULT set_voice(Voice *self, Token *token) { self->token = token; return S_OK; }
static HRESULT set_rate(Voice *self, long rate) { self->rate = rate; return S_OK; }

static HRESULT speak(Voice *self, LPCWSTR text, DWORD flags, ULONG *stream) {
    if (!text) return flags & SPF_PURGEBEFORESPEAK ? S_OK : E_INVALIDARG;
    if (flags != (SPF_ASYNC | SPF_IS_NOT_XML)) return E_INVALIDARG;
    char plain[999];
    WideCharToMultiByte(CP_UTF8, 0, text, -1, plain, sizeof plain, NULL, NULL);
    FILE *said = fopen("said.txt", "ab");
    fprintf(said, "%ls %ld: %s\n", self->token->name, self->rate, plain);
    fclose(said);
    self->ends_at = GetTickCount() + 300;
    return S_OK;
}

static HRESULT wait_until_done(Voice *self, ULONG limit) {
    Sleep(limit);
    return GetTickCount() < self->ends_at ? S_FALSE : S_OK;
}

// Speech in the background fails only after Speak has returned.
static HRESULT status(Voice *self, SPVOICESTATUS *out, LPWSTR *bookmark) {
    out->hrLastResult = wcscmp(self->token->name, L"Unplugged") ? S_OK : E_FAIL;
    return S_OK;
}

static const ISpVoiceVtbl VOICE = {
    UNKNOWN, .SetVoice = (void *)set_voice, .SetRate = (void *)set_rate, .Speak = (void *)speak,
    .WaitUntilDone = (void *)wait_until_done, .GetStatus = (void *)status};

static HRESULT create(void *self, IUnknown *outer, REFIID interface_id, void **out) {
    const void **object = calloc(1, sizeof(Voice) + sizeof(Category));
    *object = IsEqualIID(interface_id, &IID_ISpVoice) ? (const void *)&VOICE : &CATEGORY;
    return itself(object, NULL, out);
}

static IClassFactoryVtbl FACTORY = {UNKNOWN, .CreateInstance = (void *)create};
static IClassFactory factory = {&FACTORY};

STDAPI DllGetClassObject(REFCLSID class_id, REFIID interface_id, void **out) {
    return itself(&factory, NULL, out);
}
