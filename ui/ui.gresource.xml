<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/sagawright/Sagawright">
    <file>style.css</file>
    <file>sw-shortcuts.ui</file>
    <file>world/sw-world-page.ui</file>
    <file>help/sw-help-window.ui</file>
    <file>races/sw-races-page.ui</file>
    <file>races/sw-form-card.ui</file>
    <file>races/sw-form-chart.ui</file>
    <file>races/sw-form-table.ui</file>
    <file>settings/sw-settings-page.ui</file>
    <file>growth/sw-growth-answers.ui</file>
    <file>growth/sw-growth-page.ui</file>
    <file>growth/sw-journey-goal.ui</file>
    <file>growth/sw-journey-view.ui</file>
    <file>playtest/sw-ability-panel.ui</file>
    <file>playtest/sw-talk-panel.ui</file>
    <file>playtest/sw-wish-panel.ui</file>
    <file>playtest/sw-practice-panel.ui</file>
    <file>host/sw-connect-dialog.ui</file>
    <file>host/sw-deploy-dialog.ui</file>
    <file>host/sw-reload-view.ui</file>
    <file>history/sw-change-list.ui</file>
    <file>history/sw-conflict-dialog.ui</file>
    <file>history/sw-export-dialog.ui</file>
    <file>history/sw-history-page.ui</file>
    <file>history/sw-review-dialog.ui</file>
    <file>items/sw-item-design-view.ui</file>
    <file>items/sw-items-page.ui</file>
    <file>players/sw-compare-view.ui</file>
    <file>players/sw-player-filters.ui</file>
    <file>players/sw-player-view.ui</file>
    <file>players/sw-players-page.ui</file>
    <file>players/sw-population-view.ui</file>
    <file>players/sw-tag-view.ui</file>
    <file>playtest/sw-console.ui</file>
    <file>playtest/sw-fight-panel.ui</file>
    <file>playtest/sw-holding-list.ui</file>
    <file>playtest/sw-pacing-view.ui</file>
    <file>playtest/sw-player-sheet.ui</file>
    <file>playtest/sw-playtest-page.ui</file>
    <file>playtest/sw-proof-list.ui</file>
    <file>playtest/sw-quest-card.ui</file>
    <file>playtest/sw-quest-log.ui</file>
    <file>playtest/sw-scenario-dialog.ui</file>
    <file>playtest/sw-timeline.ui</file>
    <file>playtest/sw-zoo-sheet.ui</file>
    <file>playtest/sw-zoo-view.ui</file>
    <file>economy/sw-advice-dialog.ui</file>
    <file>economy/sw-assumptions-dialog.ui</file>
    <file>economy/sw-calibration-view.ui</file>
    <file>economy/sw-economy-overview.ui</file>
    <file>economy/sw-economy-page.ui</file>
    <file>sw-closed-page.ui</file>
    <file>sw-page-row.ui</file>
    <file>sw-rules-button.ui</file>
    <file>sw-welcome.ui</file>
    <file>sw-window.ui</file>
    <file>sw-workbench.ui</file>
    <file>menus/sw-menus-page.ui</file>
    <file>overview/sw-overview-page.ui</file>
    <file>search/sw-rename-dialog.ui</file>
    <file>search/sw-search-dialog.ui</file>
    <file>story/sw-graph-page.ui</file>
    <file>story/sw-table-page.ui</file>
    <file>translations/sw-translation-editor.ui</file>
    <file>translations/sw-translations-page.ui</file>
    <file>upgrade/sw-merge-card.ui</file>
    <file>upgrade/sw-upgrade-dialog.ui</file>
    <file>upgrade/sw-upgrade-preview.ui</file>
    <file>form/sw-entry.ui</file>
    <file>form/sw-field-group.ui</file>
    <file>form/sw-field-row.ui</file>
    <file>story/sw-new-dialog.ui</file>
    <file>story/sw-story-page.ui</file>
    <file>story/sw-story-row.ui</file>
    <file>story/sw-story-tree.ui</file>
    <file>tycoon/sw-animal-dialog.ui</file>
    <file>tycoon/sw-animal-table.ui</file>
    <file>tycoon/sw-artifact-view.ui</file>
    <file>tycoon/sw-enclosure-dialog.ui</file>
    <file>tycoon/sw-entry-list.ui</file>
    <file>tycoon/sw-research-page.ui</file>
    <file>tycoon/sw-tycoon-page.ui</file>
    <file>widgets/sw-zoom-tools.ui</file>
    <file>widgets/sw-problem-pane.ui</file>
    <file>widgets/sw-problem-row.ui</file>
    <file>widgets/sw-problem-view.ui</file>
    <file>widgets/sw-source-view.ui</file>
    <file>widgets/sw-bulk-dialog.ui</file>
    <file>widgets/sw-encoding-dialog.ui</file>
    <file>widgets/sw-id-picker.ui</file>
    <file>widgets/sw-id-popover.ui</file>
  </gresource>
  <gresource prefix="/io/github/sagawright/Sagawright/icons/scalable/apps">
    <file alias="io.github.sagawright.Sagawright.svg">icons/io.github.sagawright.Sagawright.svg</file>
  </gresource>
  <gresource prefix="/io/github/sagawright/Sagawright/icons/scalable/actions">
    <file alias="sw-branch-symbolic.svg">icons/sw-branch-symbolic.svg</file>
    <file alias="sw-dialogue-symbolic.svg">icons/sw-dialogue-symbolic.svg</file>
    <file alias="sw-error-symbolic.svg">icons/sw-error-symbolic.svg</file>
    <file alias="sw-economy-symbolic.svg">icons/sw-economy-symbolic.svg</file>
    <file alias="sw-world-symbolic.svg">icons/sw-world-symbolic.svg</file>
    <file alias="sw-races-symbolic.svg">icons/sw-races-symbolic.svg</file>
    <file alias="sw-growth-symbolic.svg">icons/sw-growth-symbolic.svg</file>
    <file alias="sw-items-symbolic.svg">icons/sw-items-symbolic.svg</file>
    <file alias="sw-menus-symbolic.svg">icons/sw-menus-symbolic.svg</file>
    <file alias="sw-note-symbolic.svg">icons/sw-note-symbolic.svg</file>
    <file alias="sw-ok-symbolic.svg">icons/sw-ok-symbolic.svg</file>
    <file alias="sw-overview-symbolic.svg">icons/sw-overview-symbolic.svg</file>
    <file alias="sw-quest-symbolic.svg">icons/sw-quest-symbolic.svg</file>
    <file alias="sw-story-symbolic.svg">icons/sw-story-symbolic.svg</file>
    <file alias="sw-translations-symbolic.svg">icons/sw-translations-symbolic.svg</file>
    <file alias="sw-tycoon-symbolic.svg">icons/sw-tycoon-symbolic.svg</file>
    <file alias="sw-warning-symbolic.svg">icons/sw-warning-symbolic.svg</file>
  </gresource>
</gresources>
