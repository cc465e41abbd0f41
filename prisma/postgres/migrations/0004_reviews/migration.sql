-- AlterTable
ALTER TABLE "Game" ADD COLUMN "review" TEXT;
