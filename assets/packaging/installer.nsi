; Installs Pakli for the current user, so no administrator is needed. `windows` sets VERSION, FILES and OUT.

Target amd64-unicode
!include MUI2.nsh

Name Pakli
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Pakli"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Pakli ${VERSION}"

!define CLASSES "Software\Classes"
!define APPLICATION "${CLASSES}\Applications\pakli.exe"
!define FILE_TYPE "Pakli.File"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pakli"
!define OPEN '"$INSTDIR\pakli.exe" "%1"'

!define MUI_ICON "../pakli.ico"
!define MUI_UNICON "../pakli.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "installer.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(Title)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pakli.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Hungarian

LangString Title ${LANG_ENGLISH} "Install Pakli"
LangString Title ${LANG_HUNGARIAN} "A Pakli telepítése"
LangString Welcome ${LANG_ENGLISH} "Pakli is three card games and a workshop for your own cards.$\n$\nIt will be installed for you alone, and needs no administrator. If you have used Pakli before, your saves are kept."
LangString Welcome ${LANG_HUNGARIAN} "A Pakli három kártyajáték és egy műhely a saját kártyáidhoz.$\n$\nCsak a te fiókodba települ, rendszergazda nem kell hozzá. Ha már használtad, a mentéseid megmaradnak."
LangString SavesStay ${LANG_ENGLISH} "Pakli will be removed. Your saves stay where they are."
LangString SavesStay ${LANG_HUNGARIAN} "A Pakli törlődik a gépről. A mentéseid a helyükön maradnak."
LangString StillOpen ${LANG_ENGLISH} "Pakli is running. Close it, then try again."
LangString StillOpen ${LANG_HUNGARIAN} "A Pakli éppen fut. Zárd be, aztán próbáld újra."
LangString Manual ${LANG_ENGLISH} "Pakli manual"
LangString Manual ${LANG_HUNGARIAN} "Pakli kézikönyv"

; A running program can be neither replaced nor deleted, and opening it to write fails likewise.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort "$(StillOpen)"
        ${EndIf}
    ${Loop}
!macroend

!macro EachExtension action
    !insertmacro ${action} .ron
    !insertmacro ${action} .csv
    !insertmacro ${action} .tsv
    !insertmacro ${action} .xlsx
    !insertmacro ${action} .ods
!macroend

; Adds Pakli to "Open with". What a double-click opens stays as it is.
!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
    WriteRegStr HKCU "${APPLICATION}\SupportedTypes" "${extension}" ""
!macroend

!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}"
!macroend

; In both languages, as the user's may have changed since the last installation.
!macro RemoveManual
    RMDir /r "$INSTDIR\manual"
    Delete "$SMPROGRAMS\Pakli manual.lnk"
    Delete "$SMPROGRAMS\Pakli kézikönyv.lnk"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed pakli.exe
    !insertmacro WaitUntilClosed pakli-cli.exe
    !insertmacro RemoveManual
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateShortcut "$SMPROGRAMS\Pakli.lnk" "$INSTDIR\pakli.exe"
    ${If} $LANGUAGE = ${LANG_HUNGARIAN}
        CreateShortcut "$SMPROGRAMS\$(Manual).lnk" "$INSTDIR\manual\docs\kezdes.html"
    ${Else}
        CreateShortcut "$SMPROGRAMS\$(Manual).lnk" "$INSTDIR\manual\README.html"
    ${EndIf}

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\pakli.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '${OPEN}'
    WriteRegStr HKCU "${APPLICATION}" FriendlyAppName Pakli
    WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '${OPEN}'
    !insertmacro EachExtension Offer
    ; Few text files are decks, so for these Pakli waits under "Choose another app".
    WriteRegStr HKCU "${APPLICATION}\SupportedTypes" .txt ""
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Pakli
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\pakli.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed pakli.exe
    !insertmacro WaitUntilClosed pakli-cli.exe
    !insertmacro RemoveManual
    Delete "$SMPROGRAMS\Pakli.lnk"
    ; File by file, and the folder only if that empties it: the user may keep saves there.
    Delete "$INSTDIR\pakli.exe"
    Delete "$INSTDIR\pakli-cli.exe"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    !insertmacro EachExtension Withdraw
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${APPLICATION}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorer
SectionEnd
