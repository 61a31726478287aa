/** How a text becomes a table: its separator, header, cells and numbers. */
@NullMarked
package org.stk4j.io.tables;

import org.jspecify.annotations.NullMarked;
