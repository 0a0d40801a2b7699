/* Takes a revenue figure from the real server, and lists the assumptions that fit it.
 *
 * Signals:
 *   chosen (const SwAssumptions *assumptions) */

#pragma once

#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_CALIBRATION_VIEW (sw_calibration_view_get_type ())
G_DECLARE_FINAL_TYPE (SwCalibrationView, sw_calibration_view, SW, CALIBRATION_VIEW, GtkBox)

void sw_calibration_view_show (SwCalibrationView *self, const SwZooRules *rules);

G_END_DECLS
